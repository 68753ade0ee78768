description:
  en: Far out among the waves, a monkey on a crocodile's back points to a rose-apple tree on the distant shore, and the crocodile turns towards it.
  hi: गहरी लहरों के बीच मगरमच्छ की पीठ पर बैठा बंदर दूर किनारे के जामुन की ओर इशारा कर रहा है, और मगरमच्छ उधर ही लौट पड़ा है।
ground: sky
sky: dawn
horizon: 134
layers:
  - {shape: "-2,128! 242,128! 242,160! -2,160! z", fill: pearl, pattern: p-wave}
  - {shape: "-2,150! 10,122 40,114 70,126 86,150! z", fill: ochre}
  - {spine: "36,124,6! 36,112,3 36,90,3", fill: tawny}
  - {shape: "36,56 60,68 64,92 36,102 8,92 12,68 z", fill: leaf}
  - {part: rose-apple-bunch, at: [[18, 86], [54, 86], [36, 88], [20, 68], [52, 68], [36, 58], [36, 74]], scale: 0.8, fill: beetle}
  - {shape: "-2,140! 14,146 30,138! 46,146 60,138! 76,146 90,138! 106,146 120,138! 136,146 150,138! 166,146 180,138! 196,146 210,138! 226,146 242,138! 242,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {part: crocodile, at: [130, 192], flip: true, scale: 1.12}
  - {spine: "164,164,3.5 186,152,3.4 190,122,3 186,98,3 198,84,2.6 210,92,2.4 204,102,2", fill: tawny}
  - {spine: "136,112,6 114,112,4.5 94,102,3.4", fill: tawny}
  - {part: hand-point, at: [95, 102], flip: true, rotate: 22, color: red, scale: 1.1}
  - {part: monkey, at: [148, 174], flip: true, scale: 1.25}
  - {shape: "-2,222! 20,226 40,216! 60,226 80,216! 100,226 120,216! 140,226 160,216! 180,226 200,216! 220,226 242,216! 242,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {shape: "-2,222! 20,226 40,216! 60,226 80,216! 100,226 120,216! 140,226 160,216! 180,226 200,216! 220,226 242,216!", pearls: pearl}
