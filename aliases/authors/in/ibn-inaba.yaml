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
  - work: kahhala
    at: 2/6
    for:
      - name
      - died
  - work: hadiyya
    at: 1/123
    for:
      - died
  - work: tdv
    at: ibn-inebe
    for:
      - name
      - died
review:
  status: model-labelled
