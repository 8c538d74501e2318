id: al-bayquni
name:
  ar: البيقوني
  en: al-Bayquni
died: about 1080
prominence: 3
aliases:
  full:
    - عمر بن محمد بن فتوح
    - طه بن محمد بن فتوح
  nisba:
    - البيقوني
    - الدمشقي
    - الشافعي
ids:
  shamela: 443
  openiti: 1080IbnMuhammadBayquniDimashqi
  wikidata: Q16118801
review:
  status: model-labelled
