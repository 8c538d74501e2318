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
  - work: kahhala
    at: 4/121
    for:
      - name
      - died
  - work: hadiyya
    at: 1/350
    for:
      - name
      - died
  - work: zirikli
    at: الخليلي
    for:
      - name
      - died
  - work: tdv
    at: halili-ebu-yala
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
