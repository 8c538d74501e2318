id: muhammad-al-mukhtar-ibn-muhammad-al-shinqiti
name:
  ar: محمد المختار بن محمد الشنقيطي
  en: Muhammad al-Mukhtar ibn Muhammad al-Shinqiti
born: 1337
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
  - work: takmila
    at: "550"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
