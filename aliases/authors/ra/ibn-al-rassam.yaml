id: ibn-al-rassam
name:
  ar: ابن الرسام
  en: Ibn al-Rassam
died: 844
prominence: 1
aliases:
  full:
    - أحمد بن أبي بكر بن علي بن إسماعيل
  nisba:
    - الحموي
ids:
  shamela: 2200
  openiti: 0844IbnRassamHamawi
sources:
  - work: kahhala
    at: 1/174
    for:
      - name
      - died
  - work: zirikli
    at: ابن الرسام
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
