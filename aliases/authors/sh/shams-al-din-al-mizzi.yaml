id: shams-al-din-al-mizzi
name:
  ar: شمس الدين المزي
  en: Shams al-Din al-Mizzi
  translit: Shams al-Dīn al-Mizzī
died: 750
prominence: 2
fields:
  - astronomer
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد بن عبد الرحيم
  kunya:
    - أبو عبد الله
ids:
  tdv: mizzi-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 10/161
    for:
      - name
      - died
  - work: hadiyya
    at: 2/157
    for:
      - name
      - died
  - work: tdv
    at: mizzi-muhammed-b-ahmed
    for:
      - name
      - died
  - work: fihrist
    at: person_f2251
    for:
      - name
review:
  status: model-labelled
