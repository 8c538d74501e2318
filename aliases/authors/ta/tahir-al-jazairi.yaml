id: tahir-al-jazairi
name:
  ar: طاهر الجزائري
  en: Tahir al-Jaza'iri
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
