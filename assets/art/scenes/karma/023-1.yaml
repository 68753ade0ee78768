description:
  en: At dawn Devala, yawning, picks up the milk pot beside the cow. Far off, the teacher has opened her book.
  hi: भोर में देवल जम्हाई लेते हुए गाय के पास दूध का बरतन उठाता है। दूर गुरुजी पोथी खोल चुकी हैं।
ground: sage
sky: dawn
land: grove
horizon: 70
layers:
  - {figure: gargi, at: [30, 118], scale: 0.46, pose: sit, far: teach}
  - {part: lesson-stand, at: [70, 136], scale: 0.4}
  - {part: cow, at: [72, 234], scale: 0.72}
  - {figure: student, at: [190, 154], flip: true, skin: tawny, cloth: red, eyes: closed, mouth: gasp, nod: -12, near: sip, far: offer, holds: pot}
