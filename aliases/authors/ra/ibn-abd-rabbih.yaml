id: ibn-abd-rabbih
name:
  ar: ابن عبد ربه
  en: Ibn Abd Rabbih
  translit: Ibn ʻAbd Rabbih
born: 246
died: 328
prominence: 3
regions:
  - andalus
teachers:
  - baqi-ibn-makhlad
aliases:
  full:
    - أحمد بن محمد بن عبد ربه
  kunya:
    - أبو عمر
  laqab:
    - شهاب الدين
  nisba:
    - الأندلسي
    - القرطبي
ids:
  shamela: 788
  openiti: 0328IbnCabdRabbih
  wikidata: Q3143113
  viaf: "339149196467674791450"
  tdv: ibn-abdurabbih
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
