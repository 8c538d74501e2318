id: mustafa-al-ghalayini
name:
  ar: مصطفى الغلاييني
  en: Mustafa al-Ghalayini
  translit: Muṣṭafá al-Ghalāyīnī
born: about 1303
died: 1364
prominence: 3
tradition: sunni
fields:
  - grammarian
regions:
  - syria
teachers:
  - muhammad-abduh
aliases:
  known-as:
    - الغلاييني
  full:
    - مصطفى بن محمد سليم
  nisba:
    - الغلاييني
ids:
  shamela: 354
  wikidata: Q12243356
  viaf: "265101315"
  tdv: mustafa-el-galayini
sources:
  - work: kahhala
    at: 12/277
    for:
      - name
      - died
    says:
      born: 1303
  - work: tdv
    at: mustafa-el-galayini
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
