id: amin-al-rihani
name:
  ar: أمين الريحاني
  en: Amin al-Rihani
  translit: Amīn al-Rīḥānī
born: 1293
died: 1359
prominence: 3
fields:
  - litterateur
regions:
  - syria
  - americas
aliases:
  full:
    - أمين بن فارس بن أنطون
  exonym:
    - Ameen Rihani
ids:
  openiti: 1359AminRihani
sources:
  - work: kahhala
    at: 3/10
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
