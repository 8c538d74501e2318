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
fields:
  - traditionist
  - theologian
  - sufi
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
  - work: kahhala
    at: 1/272
    says:
      name: أحمد شاه ولي الله
  - work: hadiyya
    at: 1/177
    for:
      - name
      - born
      - school
    says:
      died: 1180
  - work: tdv
    at: sah-veliyyullah
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
