id: abu-talib-al-makki
name:
  ar: أبو طالب المكي
  en: Abu Talib al-Makki
  translit: Abū Ṭālib al-Makkī
died: 386
prominence: 3
tradition: sunni
regions:
  - hijaz
  - iraq
aliases:
  full:
    - محمد بن علي بن عطية
  kunya:
    - أبو طالب
  nisba:
    - المكي
    - الحارثي
ids:
  shamela: 648
  openiti: 0386AbuTalibMakki
  wikidata: Q2822179
  viaf: "19749637"
  tdv: ebu-talib-el-mekki
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
