id: isam-al-din-al-isfarayini
name:
  ar: عصام الدين الإسفراييني
  en: Isam al-Din al-Isfarayini
died: 945
prominence: 2
aliases:
  known-as:
    - العصام الأسفراييني
  full:
    - إبراهيم بن محمد بن عربشاه
ids:
  shamela: 2977
  openiti: 0943CisamDinIsfarayini
  viaf: "30700258"
  tdv: isferayini-isamuddin
sources:
  - work: hadiyya
    at: 1/26
    for:
      - name
    says:
      died: 944
  - work: tdv
    at: isferayini-isamuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
