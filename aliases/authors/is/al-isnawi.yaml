id: al-isnawi
name:
  ar: الإسنوي
  en: al-Isnawi
  translit: al-Isnawī
born: 704
died: 772
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - egypt
teachers:
  - taqi-al-din-al-subki
  - abu-hayyan-al-andalusi
  - al-khatib-al-qazwini
aliases:
  full:
    - عبد الرحيم بن الحسن بن علي
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
  nisba:
    - الإسنوي
    - الشافعي
ids:
  shamela: 1496
  openiti: 0772IbnHasanJamalDinIsnawi
  wikidata: Q25453579
  viaf: "90075199"
  tdv: isnevi
sources:
  - work: kahhala
    at: 5/203
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/561
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: isnevi
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
