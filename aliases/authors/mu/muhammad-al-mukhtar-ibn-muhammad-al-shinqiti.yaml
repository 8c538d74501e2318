id: muhammad-al-mukhtar-ibn-muhammad-al-shinqiti
name:
  ar: محمد المختار بن محمد الشنقيطي
  en: Muhammad al-Mukhtar ibn Muhammad al-Shinqiti
died: 1405
prominence: 1
regions:
  - hijaz
aliases:
  nisba:
    - الجكني
ids:
  shamela: 2943
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
