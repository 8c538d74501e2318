id: abu-al-walid-ibn-al-ahmar
name:
  ar: أبو الوليد ابن الأحمر
  en: Abu al-Walid Ibn al-Ahmar
died: 807
prominence: 2
aliases:
  known-as:
    - إسماعيل بن الأحمر
  full:
    - إسماعيل بن يوسف بن محمد
  nisba:
    - النصري
    - الخزرجي
ids:
  shamela: 748
  openiti: 0807IbnAhmarKhazraji
  tdv: ibnul-ahmer
sources:
  - work: kahhala
    at: 2/301
    for:
      - name
      - died
  - work: zirikli
    at: ابن الأحمر
    for:
      - name
      - died
  - work: tdv
    at: ibnul-ahmer
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
