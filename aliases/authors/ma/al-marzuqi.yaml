id: al-marzuqi
name:
  ar: المرزوقي
  en: al-Marzuqi
died: 421
prominence: 2
aliases:
  full:
    - أحمد بن محمد بن الحسن
  kunya:
    - أبو علي
  nisba:
    - المرزوقي
    - الأصفهاني
    - الأصبهاني
ids:
  shamela: 768
  openiti: 0421IbnMuhammadMarzuqi
  wikidata: Q6419029
  tdv: ebu-ali-el-merzuki
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
