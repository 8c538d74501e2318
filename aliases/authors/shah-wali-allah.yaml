id: shah-wali-allah
name:
  ar: شاه ولي الله الدهلوي
  en: Shah Wali Allah al-Dihlawi
died: 1176
prominence: 4
aliases:
  known-as:
    - شاه ولي الله
    - ولي الله الدهلوي
    - الدهلوي
  full:
    - أحمد بن عبد الرحيم بن وجيه الدين
  laqab:
    - قطب الدين
    - ولي الله
  nisba:
    - الدهلوي
    - العمري
    - الفاروقي
  regional:
    - Shah Waliullah Muhaddith Dehlvi
ids:
  shamela: 1349
  openiti: 1176ShahWaliAllahDihlawi
  wikidata: Q392835
review:
  status: model-labelled
