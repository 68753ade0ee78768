description:
  en: Madhava raises his staff in anger over the mongoose, who has run to his feet with a red mouth. Through the open door, half a cradle can be seen.
  hi: माधव क्रोध में नेवले पर लाठी उठाए है, जो लाल मुँह लिए उसके पैरों के पास दौड़ा आया है। खुले दरवाज़े से आधा पालना दिख रहा है।
ground: red
sky: noon
land: village
layers:
  - {part: gate, at: [44, 204], scale: 0.95, fill: indigo}
  - {group: [{part: cradle, at: [24, 154], scale: 0.9, flip: true}, {shape: "45.6,86 43,70", cord: ochre, width: 1.4}], clip: "15,90! 44,68! 72,90! 72,200! 15,200! z"}
  - {shape: "-2,200! 60,190 150,196 242,206! 242,242! -2,242! z", fill: sage}
  - {figure: madhava, at: [184, 148], flip: true, pose: walk, lean: 8, nod: 16, eyes: angry, far: point-down, near: {to: [220, 70], hand: hold}, holds: {part: staff, hand: near, rotate: 60, scale: 0.7, grip: [0, 85], fill: ochre}}
  - group:
      - {part: mongoose}
      - {shape: "48,-40! 54,-44 61,-46! 56,-39 49,-35 z", fill: red}
    at: [82, 234]
