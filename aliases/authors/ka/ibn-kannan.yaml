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
  - work: kahhala
    at: 11/108
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/325
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-kennan
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
