id: shah-wali-allah
name:
  ar: شاه ولي الله الدهلوي
  en: Shah Wali Allah al-Dihlawi
  translit: Shāh Walī Allāh al-Dihlawī
born: 1114
died: 1176
prominence: 4
school: hanafi
tradition: sunni
regions:
  - south-asia
aliases:
  known-as:
    - شاه ولي الله
    - ولي الله الدهلوي
    - الدهلوي
    - شاه ولي الله محدث دهلوي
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
  tdv: sah-veliyyullah
note: Traditionist, Sufi and reformer of Delhi.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
