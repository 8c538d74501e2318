id: mustafa-ibn-ali-al-muwaqqit
name:
  ar: مصطفى بن علي الموقت
  en: Mustafa ibn Ali al-Muwaqqit
  translit: Muṣṭafá ibn ʻAlī al-Muwaqqit
died: 979
prominence: 2
fields:
  - astronomer
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن علي
ids:
  tdv: mustafa-b-ali-el-muvakkit
sources:
  - work: tdv
    at: mustafa-b-ali-el-muvakkit
    for:
      - name
      - died
review:
  status: model-labelled
