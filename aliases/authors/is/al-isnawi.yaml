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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
