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
  - work: kahhala
    at: 2/91
    for:
      - name
      - died
  - work: hadiyya
    at: 1/73
    for:
      - name
      - died
  - work: zirikli
    at: المرزوقي
    for:
      - name
      - died
  - work: tdv
    at: ebu-ali-el-merzuki
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
