id: ali-al-tantawi
name:
  ar: علي الطنطاوي
  en: Ali al-Tantawi
died: 1420
prominence: 3
aliases:
  known-as:
    - الطنطاوي
  full:
    - علي بن مصطفى
  nisba:
    - الطنطاوي
    - الدمشقي
ids:
  shamela: 2424
  openiti: 1420CaliTantawi
  wikidata: Q12227911
review:
  status: model-labelled
