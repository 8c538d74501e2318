id: abu-al-hasan-al-karkhi
name:
  ar: أبو الحسن الكرخي
  en: Abu al-Hasan al-Karkhi
  translit: Abū al-Ḥasan al-Karkhī
born: 260
died: 340
prominence: 3
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - الكرخي
  full:
    - عبيد الله بن الحسين بن دلال
  kunya:
    - أبو الحسن
  nisba:
    - الكرخي
    - الحنفي
ids:
  openiti: 0340AbuHasanKarkhi
  tdv: kerhi
sources:
  - work: kahhala
    at: 6/239
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/646
    for:
      - born
      - died
      - school
  - work: tdv
    at: kerhi
    for:
      - born
      - died
review:
  status: model-labelled
