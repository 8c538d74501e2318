id: muhammad-al-mukhtar-al-shinqiti
name:
  ar: محمد بن محمد المختار الشنقيطي
  en: Muhammad ibn Muhammad al-Mukhtar al-Shinqiti
prominence: 3
aliases:
  nisba:
    - الشنقيطي
    - الجكني
ids:
  shamela: 1025
review:
  status: model-labelled
