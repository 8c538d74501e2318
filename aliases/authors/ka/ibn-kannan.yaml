id: ibn-kannan
name:
  ar: ابن كنان
  en: Ibn Kannan
born: 1074
died: 1153
prominence: 1
aliases:
  full:
    - محمد بن عيسى بن محمود بن كنان
  nisba:
    - الدمشقي
    - الصالحي
ids:
  shamela: 746
  openiti: 1153IbnKannan
  tdv: ibn-kennan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
