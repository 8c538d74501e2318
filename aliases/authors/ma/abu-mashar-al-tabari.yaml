id: abu-mashar-al-tabari
name:
  ar: أبو معشر الطبري
  en: Abu Ma'shar al-Tabari
died: 478
prominence: 2
school: shafii
regions:
  - hijaz
aliases:
  full:
    - عبد الكريم بن عبد الصمد بن محمد بن علي
  kunya:
    - أبو معشر
  nisba:
    - الطبري
    - القطان
ids:
  shamela: 1833
  openiti: 0478IbnCabSamadQattan
  tdv: ebu-maser-et-taberi
sources:
  - work: kahhala
    at: 5/316
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/608
    for:
      - name
      - died
      - school
  - work: tdv
    at: ebu-maser-et-taberi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
