id: ibn-shuba-al-harrani
name:
  ar: ابن شعبة الحراني
  en: Ibn Shu'ba al-Harrani
prominence: 2
regions:
  - syria
aliases:
  full:
    - الحسن بن علي بن الحسين بن شعبة
review:
  status: model-labelled
