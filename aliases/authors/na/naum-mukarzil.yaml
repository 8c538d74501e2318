id: naum-mukarzil
name:
  ar: نعوم مكرزل
  en: Na''um Mukarzil
  translit: Naʻʻūm Mukarzil
died: 1350
prominence: 1
fields:
  - litterateur
regions:
  - americas
ids:
  openiti: 1350NacumMukarzil
sources:
  - work: kahhala
    at: 13/112
    for:
      - name
      - died
  - work: openiti
    at: 1350NacumMukarzil
    for:
      - name
      - died
review:
  status: model-labelled
