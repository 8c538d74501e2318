id: zayn-al-abidin-al-hashimi
name:
  ar: زين العابدين الهاشمي
  en: Zayn al-Abidin al-Hashimi
  translit: Zayn al-ʻĀbidīn al-Hāshimī
died: after 926
prominence: 1
regions:
  - south-asia
aliases:
  full:
    - زين العابدين بن أبي الحسن
sources:
  - work: fihrist
    at: person_280386320
    for:
      - name
review:
  status: model-labelled
