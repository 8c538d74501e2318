id: al-manfaluti
name:
  ar: مصطفى لطفي المنفلوطي
  en: Mustafa Lutfi al-Manfaluti
  translit: Muṣṭafá Luṭfī al-Manfalūṭī
born: about 1293
died: 1343
prominence: 3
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
