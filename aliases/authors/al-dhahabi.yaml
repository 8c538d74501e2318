id: al-dhahabi
name:
  ar: الذهبي
  en: al-Dhahabi
died: 748
prominence: 5
aliases:
  known-as:
    - شمس الدين الذهبي
  full:
    - محمد بن أحمد بن عثمان بن قايماز
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الذهبي
    - التركماني
    - الدمشقي
    - الشافعي
ids:
  shamela: 362
  openiti: 0748Dhahabi
  wikidata: Q293554
review:
  status: model-labelled
