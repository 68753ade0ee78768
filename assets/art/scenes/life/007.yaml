description:
  en: A jackal creeps up, one paw raised, to a huge war drum on an empty battlefield. A branch bends in the wind and beats it.
  hi: सूने रणक्षेत्र में एक सियार पंजा उठाए, दबे पाँव एक विशाल नगाड़े की ओर बढ़ रहा है। हवा में झुकी एक डाल नगाड़े को पीट रही है।
ground: ochre
sky: monsoon
land: hills
layers:
  - {part: hill, at: [56, 84], scale: [1.1, 0.9]}
  - {spine: "238,246,8 238,150,7 232,90,6 224,40,5", fill: tawny}
  - {part: war-drum, at: [180, 230], scale: 1.04}
  - {spine: "226,44,5 196,52,4.4 174,76,3.8 169,112,3.2 175,144,2.6", fill: tawny}
  - {part: foliage, at: [[226, 44], [188, 22]], scale: 0.85}
  - {part: leaf, at: [[180, 63], [171, 76], [167, 92], [166, 108]], rotate: 190, scale: 1.7, fill: beetle}
  - {part: leaf, at: [[179, 74], [173, 90], [172, 105]], rotate: 15, scale: 1.5, fill: beetle}
  - {shape: "190,138 200,120; 200,142 218,128; 160,138 150,120", stroke: red, width: 2}
  - {part: jackal, at: [68, 208], scale: 0.9, rotate: -5}
  - {shape: "40,233 116,229", cord: pearl, width: 1.4}
  - {shape: "114,225! 128,228! 114,233! z; 36,229! 48,229! 53,232! 48,236! 36,237! 41,233! z", fill: red}
  - {shape: "23,136 38,62", cord: pearl, width: 1.6}
  - {part: sprig, at: [23, 138], scale: 0.8}
  - {shape: "37,66! 54,70 76,68! 62,78! 72,92! 52,88 32,90! z", fill: red, pattern: p-dot}
  - {part: tuft, at: [[124, 62], [100, 48], [120, 90]]}
