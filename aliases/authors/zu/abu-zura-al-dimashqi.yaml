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
  - work: kahhala
    at: 5/163
    for:
      - name
    says:
      died: 280
  - work: zirikli
    at: أبو زرعة
    for:
      - name
    says:
      died: 280
  - work: taqrib
    at: "3965"
    for:
      - name
      - died
  - work: tdv
    at: ebu-zura-ed-dimaski
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
