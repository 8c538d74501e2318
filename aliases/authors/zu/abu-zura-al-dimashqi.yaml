id: abu-zura-al-dimashqi
name:
  ar: أبو زرعة الدمشقي
  en: Abu Zur'a al-Dimashqi
died: 281
prominence: 2
aliases:
  full:
    - عبد الرحمن بن عمرو بن عبد الله
  kunya:
    - أبو زرعة
  nisba:
    - الدمشقي
    - النصري
ids:
  shamela: 315
  openiti: 0281AbuZurcaDimashqi
  wikidata: Q16118107
  tdv: ebu-zura-ed-dimaski
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
