id: ibrahim-al-numani
name:
  ar: إبراهيم بن علي النعماني
  en: Ibrahim ibn Ali al-Nu'mani
died: 898
prominence: 1
ids:
  shamela: 3125
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
