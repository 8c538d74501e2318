id: ibn-zanjawayh
name:
  ar: ابن زنجويه
  en: Ibn Zanjawayh
died: 251
prominence: 2
aliases:
  full:
    - حميد بن مخلد بن قتيبة
  kunya:
    - أبو أحمد
  nisba:
    - الخراساني
    - الأزدي
ids:
  shamela: 285
  openiti: 0251IbnZanjawayh
  wikidata: Q20383929
  tdv: ibn-zencuye
sources:
  - work: kahhala
    at: 4/84
    for:
      - name
    says:
      died: 247
  - work: hadiyya
    at: 1/339
    for:
      - name
    says:
      died: 248
  - work: taqrib
    at: "1558"
    for:
      - name
  - work: tdv
    at: ibn-zencuye
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
