id: ali-al-raysuni
name:
  ar: علي الريسوني
  en: Ali al-Raysuni
prominence: 1
aliases:
  nisba:
    - الريسوني
ids:
  shamela: 1803
review:
  status: model-labelled
