id: al-manfaluti
name:
  ar: مصطفى لطفي المنفلوطي
  en: Mustafa Lutfi al-Manfaluti
  translit: Muṣṭafá Luṭfī al-Manfalūṭī
born: about 1293
died: 1343
prominence: 3
fields:
  - litterateur
regions:
  - egypt
teachers:
  - muhammad-abduh
aliases:
  known-as:
    - المنفلوطي
  full:
    - مصطفى لطفي بن محمد لطفي
  nisba:
    - المنفلوطي
ids:
  shamela: 1125
  openiti: 1342MustafaLutfiManfaluti
  wikidata: Q403744
  viaf: "61716327"
  tdv: menfeluti-mustafa-lutfi
sources:
  - work: kahhala
    at: 12/272
    for:
      - name
      - died
    says:
      born: 1289
  - work: zirikli
    at: المنفلوطي
    for:
      - name
      - died
    says:
      born: 1289
  - work: tdv
    at: menfeluti-mustafa-lutfi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
