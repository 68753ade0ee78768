description:
  en: A prince runs round and round inside a great wheel with a blazing rim.
  hi: लपटों से घिरे बड़े-से पहिए के भीतर एक राजकुमार लगातार दौड़ रहा है।
ground: indigo
sky: night
layers:
  - {part: ray-ring, at: [120, 124], scale: 2.1, fill: saffron}
  - {part: halo, at: [120, 124], scale: 2.85, fill: lac}
  - {shape: "120,46 120,202; 42,124 198,124; 65,69 175,179; 175,69 65,179", cord: red, width: 3}
  - {figure: puru, at: [118, 134], scale: 0.8, pose: run, lean: 12, eyes: sad, far: reach}
