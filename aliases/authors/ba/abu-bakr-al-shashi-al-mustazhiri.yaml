id: abu-bakr-al-shashi-al-mustazhiri
name:
  ar: أبو بكر الشاشي
  en: Abu Bakr al-Shashi
died: 507
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
