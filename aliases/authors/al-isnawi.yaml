id: al-isnawi
name:
  ar: الإسنوي
  en: al-Isnawi
died: 772
prominence: 3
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
review:
  status: model-labelled
