id: abu-al-saqr-al-qabisi
name:
  ar: أبو الصقر القبيصي
  en: Abu al-Saqr al-Qabisi
  translit: Abū al-Ṣaqr al-Qabīṣī
died: 4th century
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - syria
aliases:
  full:
    - عبد العزيز بن عثمان
  nisba:
    - الهاشمي
ids:
  tdv: kabisi--matematikci
sources:
  - work: kahhala
    at: 5/252
    for:
      - name
    says:
      died: about 380
  - work: openiti
    at: 0380Qabisi
    for:
      - name
  - work: tdv
    at: kabisi--matematikci
    for:
      - name
  - work: fihrist
    at: person_79138275
    for:
      - name
review:
  status: model-labelled
