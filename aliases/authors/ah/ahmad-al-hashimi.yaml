id: ahmad-al-hashimi
name:
  ar: أحمد الهاشمي
  en: Ahmad al-Hashimi
born: 1295
died: 1362
prominence: 2
aliases:
  full:
    - أحمد بن إبراهيم بن مصطفى
  nisba:
    - الهاشمي
ids:
  shamela: 1213
  openiti: 1362AhmadHashimi
  wikidata: Q12178692
sources:
  - work: kahhala
    at: 1/143
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
