id: abu-yala-al-khalili
name:
  ar: أبو يعلى الخليلي
  en: Abu Ya'la al-Khalili
died: 446
prominence: 2
aliases:
  full:
    - الخليل بن عبد الله بن أحمد
  kunya:
    - أبو يعلى
  nisba:
    - الخليلي
    - القزويني
ids:
  shamela: 281
  openiti: 0446AbuYaclaKhalili
  wikidata: Q20384623
  tdv: halili-ebu-yala
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
