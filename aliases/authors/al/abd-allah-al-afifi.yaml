id: abd-allah-al-afifi
name:
  ar: عبد الله العفيفي
  en: Abd Allah al-Afifi
died: 1364
prominence: 1
regions:
  - egypt
ids:
  shamela: 2332
sources:
  - work: kahhala
    at: 6/83
    for:
      - name
    says:
      died: 1363
  - work: shamela
    for:
      - died
review:
  status: model-labelled
