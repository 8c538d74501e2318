id: naum-shuqayr
name:
  ar: نعوم شقير
  en: Na''um Shuqayr
  translit: Naʻʻūm Shuqayr
died: 1340
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - نعوم بن بشارة
ids:
  openiti: 1340NaccumShuqayr
sources:
  - work: kahhala
    at: 13/111
    for:
      - name
      - died
  - work: openiti
    at: 1340NaccumShuqayr
    for:
      - name
      - died
review:
  status: model-labelled
