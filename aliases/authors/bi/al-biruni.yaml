id: al-biruni
name:
  ar: البيروني
  en: al-Biruni
  translit: al-Bīrūnī
born: 362
died: 440 or 453
prominence: 5
fields:
  - astronomer
  - mathematician
  - historian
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
  tdv: biruni
note: Astronomer, mathematician and student of India, from Khwarazm.
sources:
  - work: kahhala
    at: 8/241
    for:
      - name
      - born
    says:
      died: 440
  - work: hadiyya
    at: 2/65
    for:
      - name
      - born
    says:
      died: 440
  - work: zirikli
    at: البيروني
    for:
      - name
    says:
      died: 440
  - work: tdv
    at: biruni
    for:
      - name
    says:
      died: 453
  - work: shamela
    says:
      died: 440
review:
  status: model-labelled
