id: ibn-hubal
name:
  ar: ابن هبل
  en: Ibn Hubal
  translit: Ibn Hubal
died: 610
prominence: 2
fields:
  - physician
regions:
  - jazira
aliases:
  full:
    - علي بن أحمد بن علي
  kunya:
    - أبو الحسن
  laqab:
    - مهذب الدين
  nisba:
    - البغدادي
ids:
  openiti: 0610IbnHubal
sources:
  - work: kahhala
    at: 7/21
    for:
      - name
      - died
  - work: hadiyya
    at: 1/704
    for:
      - name
      - died
  - work: openiti
    at: 0610IbnHubal
    for:
      - name
      - died
  - work: fihrist
    at: person_12144644
    for:
      - name
review:
  status: model-labelled
