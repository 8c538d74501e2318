id: ismail-al-ansari
name:
  ar: إسماعيل الأنصاري
  en: Isma'il al-Ansari
died: 1417
prominence: 2
aliases:
  full:
    - إسماعيل بن محمد
ids:
  shamela: 3040
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
