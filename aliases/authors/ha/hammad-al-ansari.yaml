id: hammad-al-ansari
name:
  ar: حماد الأنصاري
  en: Hammad al-Ansari
died: 1418
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - حماد بن محمد
ids:
  shamela: 597
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
