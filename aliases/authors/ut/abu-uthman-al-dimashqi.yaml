id: abu-uthman-al-dimashqi
name:
  ar: أبو عثمان الدمشقي
  en: Abu Uthman al-Dimashqi
  translit: Abū ʻUthmān al-Dimashqī
died: after 302
prominence: 2
fields:
  - physician
  - translator
regions:
  - iraq
aliases:
  full:
    - سعيد بن يعقوب
ids:
  openiti: 0305AbuCuthmanDimashqi
  tdv: said-b-yakub
sources:
  - work: kahhala
    at: 4/234
    for:
      - name
    says:
      died: alive in 302
  - work: tdv
    at: said-b-yakub
    for:
      - name
  - work: openiti
    at: 0305AbuCuthmanDimashqi
    for:
      - name
review:
  status: model-labelled
