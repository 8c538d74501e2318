id: al-masudi
name:
  ar: المسعودي
  en: al-Mas'udi
  translit: al-Masʻūdī
born: about 280
died: 345 or 346
prominence: 4
regions:
  - iraq
  - egypt
aliases:
  full:
    - علي بن الحسين بن علي
  kunya:
    - أبو الحسن
  nisba:
    - المسعودي
ids:
  shamela: 506
  openiti: 0346Mascudi
  wikidata: Q168705
  viaf: "188451064"
  lc: n79074487
  tdv: mesudi-ali-b-huseyin
note: Historian, geographer and traveller from Baghdad.
review:
  status: model-labelled
