id: ibn-shuba-al-harrani
name:
  ar: ابن شعبة الحراني
  en: Ibn Shu'ba al-Harrani
died: 4th century
prominence: 2
regions:
  - syria
aliases:
  full:
    - الحسن بن علي بن الحسين بن شعبة
sources:
  - work: kahhala
    at: 3/252
    for:
      - name
    says:
      died: alive before 381
review:
  status: model-labelled
