id: ibn-inaba
name:
  ar: ابن عنبة
  en: Ibn Inaba
died: 828
prominence: 2
regions:
  - iraq
  - iran
aliases:
  full:
    - أحمد بن علي
ids:
  tdv: ibn-inebe
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
