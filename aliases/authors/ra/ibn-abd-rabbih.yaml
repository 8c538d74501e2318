id: ibn-abd-rabbih
name:
  ar: ابن عبد ربه
  en: Ibn Abd Rabbih
  translit: Ibn ʻAbd Rabbih
born: 246
died: 328
prominence: 3
fields:
  - litterateur
  - poet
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
  - work: kahhala
    at: 2/115
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/60
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-abdurabbih
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
