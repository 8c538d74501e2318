id: abu-bakr-al-shashi-al-mustazhiri
name:
  ar: أبو بكر الشاشي
  en: Abu Bakr al-Shashi
born: 429
died: 507
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن أحمد بن الحسين
  kunya:
    - أبو بكر
  laqab:
    - فخر الإسلام
  nisba:
    - الشاشي
    - القفال
    - المستظهري
    - الشافعي
ids:
  shamela: 1622
  openiti: 0507AbuBakrShashi
  wikidata: Q25453575
  tdv: sasi-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 8/253
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: sasi-muhammed-b-ahmed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
