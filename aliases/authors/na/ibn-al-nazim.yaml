id: ibn-al-nazim
name:
  ar: ابن الناظم
  en: Ibn al-Nazim
died: 686
prominence: 2
aliases:
  known-as:
    - بدر الدين ابن مالك
  full:
    - محمد بن محمد بن عبد الله بن مالك
  kunya:
    - أبو عبد الله
  laqab:
    - بدر الدين
  nisba:
    - الطائي
    - الدمشقي
ids:
  shamela: 2825
  openiti: 0686IbnNazim
  wikidata: Q28715113
  tdv: ibnun-nazim
sources:
  - work: kahhala
    at: 11/239
    for:
      - name
      - died
  - work: hadiyya
    at: 2/135
    for:
      - died
  - work: tdv
    at: ibnun-nazim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
