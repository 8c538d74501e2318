id: abu-al-walid-al-himyari
name:
  ar: أبو الوليد الحميري
  en: Abu al-Walid al-Himyari
died: about 440
prominence: 1
regions:
  - andalus
aliases:
  full:
    - إسماعيل بن محمد بن عامر بن حبيب
  kunya:
    - أبو الوليد
  nisba:
    - الحميري
ids:
  shamela: 858
  openiti: 0440IbnMuhammadHimyari
sources:
  - work: kahhala
    at: 2/291
    says:
      died: 440
  - work: shamela
    for:
      - died
review:
  status: model-labelled
