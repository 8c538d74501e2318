id: ahmad-al-iskandari
name:
  ar: أحمد الإسكندري
  en: Ahmad al-Iskandari
  translit: Aḥmad al-Iskandarī
born: 1292
died: 1357
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - أحمد بن علي عمر
sources:
  - work: kahhala
    at: 2/14
    for:
      - name
      - born
      - died
review:
  status: model-labelled
