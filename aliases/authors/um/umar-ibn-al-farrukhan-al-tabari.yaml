id: umar-ibn-al-farrukhan-al-tabari
name:
  ar: عمر بن الفرخان الطبري
  en: Umar ibn al-Farrukhan al-Tabari
  translit: ʻUmar ibn al-Farrukhān al-Ṭabarī
died: about 200
prominence: 2
fields:
  - astronomer
regions:
  - iraq
aliases:
  full:
    - عمر بن الفرخان
  kunya:
    - أبو حفص
ids:
  tdv: taberi-omer-b-ferruhan
sources:
  - work: kahhala
    at: 7/304
    for:
      - name
    says:
      died: 200
  - work: tdv
    at: taberi-omer-b-ferruhan
    for:
      - name
review:
  status: model-labelled
