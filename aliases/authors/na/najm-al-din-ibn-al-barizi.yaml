id: najm-al-din-ibn-al-barizi
name:
  ar: نجم الدين ابن البارزي
  en: Najm al-Din Ibn al-Barizi
  translit: Najm al-Dīn Ibn al-Bārizī
born: 608
died: 683
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - ابن البارزي
  full:
    - عبد الرحيم بن إبراهيم بن هبة الله
  nisba:
    - الجهني
    - الحموي
sources:
  - work: kahhala
    at: 5/201
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/525
    for:
      - name
      - born
      - died
review:
  status: model-labelled
