id: abu-al-qasim-ibn-manda
name:
  ar: أبو القاسم ابن منده
  en: Abu al-Qasim Ibn Manda
died: 470
prominence: 2
school: hanbali
regions:
  - iran
teachers:
  - ibn-manda
aliases:
  known-as:
    - عبد الرحمن بن منده
  full:
    - عبد الرحمن بن محمد بن إسحاق
  kunya:
    - أبو القاسم
  nisba:
    - العبدي
    - الأصبهاني
ids:
  shamela: 503
  openiti: 0470IbnMandaCabdRahman
  tdv: ibn-mende-ebul-kasim
sources:
  - work: kahhala
    at: 5/171
    for:
      - name
      - died
  - work: hadiyya
    at: 1/517
    for:
      - name
      - died
  - work: tdv
    at: ibn-mende-ebul-kasim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
