id: yaqub-al-qaysari
name:
  ar: يعقوب القيصري
  en: Ya'qub al-Qaysari
died: 1079
prominence: 1
fields:
  - preacher
  - sufi
regions:
  - anatolia
aliases:
  full:
    - يعقوب بن عبد الله
  nisba:
    - القيصري
    - النقشبندي
sources:
  - work: kahhala
    at: 13/251
    for:
      - name
      - died
  - work: hadiyya
    at: 2/547
    for:
      - name
      - died
review:
  status: model-labelled
