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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
