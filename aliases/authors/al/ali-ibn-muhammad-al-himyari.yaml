id: ali-ibn-muhammad-al-himyari
name:
  ar: علي بن محمد الحميري
  en: Ali ibn Muhammad al-Himyari
died: 323
prominence: 1
aliases:
  full:
    - علي بن محمد بن هارون بن زياد
  nisba:
    - الحميري
ids:
  shamela: 375
  openiti: 0323CaliHimyari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
