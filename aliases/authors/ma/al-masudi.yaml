id: al-masudi
name:
  ar: المسعودي
  en: al-Mas'udi
  translit: al-Masʻūdī
born: about 280
died: 345 or 346
prominence: 4
fields:
  - historian
  - geographer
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
sources:
  - work: kahhala
    at: 7/80
    for:
      - name
    says:
      died: 345
  - work: hadiyya
    at: 1/679
    for:
      - name
    says:
      died: 346
  - work: zirikli
    at: المسعودي
    for:
      - name
    says:
      died: 346
  - work: tdv
    at: mesudi-ali-b-huseyin
    for:
      - name
    says:
      died: 345
review:
  status: model-labelled
