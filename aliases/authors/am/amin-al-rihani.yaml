id: amin-al-rihani
name:
  ar: أمين الريحاني
  en: Amin al-Rihani
  translit: Amīn al-Rīḥānī
died: 1359
prominence: 3
regions:
  - syria
  - americas
aliases:
  exonym:
    - Ameen Rihani
ids:
  openiti: 1359AminRihani
review:
  status: model-labelled
