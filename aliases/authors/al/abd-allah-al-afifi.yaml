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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
