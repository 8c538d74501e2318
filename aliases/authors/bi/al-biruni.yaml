id: al-biruni
name:
  ar: البيروني
  en: al-Biruni
  translit: al-Bīrūnī
born: 362
died: 440 or 453
prominence: 5
regions:
  - central-asia
  - khurasan
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو الريحان
  nisba:
    - البيروني
    - الخوارزمي
  exonym:
    - Alberuni
ids:
  shamela: 337
  openiti: 0440AbuRayhanBiruni
  wikidata: Q11826
  viaf: "100174240"
  lc: n80014376
note: Astronomer, mathematician and student of India, from Khwarazm.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
