id: tahir-al-jazairi
name:
  ar: طاهر الجزائري
  en: Tahir al-Jaza'iri
born: 1268
died: 1338
prominence: 2
aliases:
  full:
    - طاهر بن صالح بن أحمد
  nisba:
    - الجزائري
    - السمعوني
    - الدمشقي
ids:
  shamela: 1667
  openiti: 1338TahirJazairiDimashqi
  wikidata: Q12221552
  viaf: "90067250"
  tdv: tahir-el-cezairi
sources:
  - work: kahhala
    at: 5/35
    for:
      - name
      - born
      - died
  - work: tdv
    at: tahir-el-cezairi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
