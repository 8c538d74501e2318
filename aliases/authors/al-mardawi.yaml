id: al-mardawi
name:
  ar: المرداوي
  en: al-Mardawi
died: 885
prominence: 3
aliases:
  full:
    - علي بن سليمان بن أحمد
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - المرداوي
    - الدمشقي
    - الصالحي
    - الحنبلي
ids:
  shamela: 580
  openiti: 0885CalaDinMardawi
  wikidata: Q28716705
review:
  status: model-labelled
