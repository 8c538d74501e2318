id: burhan-al-din-ibn-jamaa
name:
  ar: برهان الدين ابن جماعة
  en: Burhan al-Din Ibn Jama'a
  translit: Burhān al-Dīn Ibn Jamāʻah
died: 790
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
  - syria
aliases:
  known-as:
    - ابن جماعة
  full:
    - إبراهيم بن عبد الرحيم بن محمد
  kunya:
    - أبو إسحاق
ids:
  tdv: ibn-cemaa-burhaneddin
sources:
  - work: kahhala
    at: 1/47
    for:
      - name
      - died
  - work: tdv
    at: ibn-cemaa-burhaneddin
    for:
      - name
      - died
review:
  status: model-labelled
