description:
  en: A jackal creeps up, one paw raised, to a huge war drum on an empty battlefield. A branch bends in the wind and beats it.
  hi: सूने रणक्षेत्र में एक सियार पंजा उठाए, दबे पाँव एक विशाल नगाड़े की ओर बढ़ रहा है। हवा में झुकी एक डाल नगाड़े को पीट रही है।
ground: ochre
layers:
  - {part: hill, at: [56, 84], scale: [1.1, 0.9]}
  - {shape: "234,244! 230,160 226,104 214,70 194,60 180,67! 172,66! 192,50 218,58! 216,36! 228,36! 238,90 246,160! 246,244! z", fill: tawny}
  - {part: crown, at: [[228, 36], [192, 24]], scale: 0.8}
  - {part: war-drum, at: [180, 230], scale: 1.04}
  - {spine: "176,66,3.6 170,86,3.4 170,116,3 175,144,2.6", fill: tawny}
  - {part: leaf, at: [[184, 54], [178, 66], [167, 86], [167, 104]], rotate: 190, scale: 1.7, fill: beetle}
  - {part: leaf, at: [[176, 76], [172, 92], [173, 106]], rotate: 15, scale: 1.5, fill: beetle}
  - {shape: "190,138 200,120; 200,142 218,128; 160,138 150,120", stroke: red, width: 2}
  - {part: jackal-body, at: [66, 220]}
  - {part: jackal-head, at: [96, 140], scale: 1.15, rotate: -12}
  - {shape: "40,233 116,229", cord: pearl, width: 1.4}
  - {shape: "114,225! 128,228! 114,233! z; 36,229! 48,229! 53,232! 48,236! 36,237! 41,233! z", fill: red}
  - {shape: "20,150 38,62", cord: pearl, width: 1.6}
  - {shape: "37,66! 54,70 76,68! 62,78! 72,92! 52,88 32,90! z", fill: red, pattern: p-dot}
  - {part: tuft, at: [[124, 62], [100, 48], [138, 92]]}
