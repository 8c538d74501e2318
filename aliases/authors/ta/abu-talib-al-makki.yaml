id: abu-talib-al-makki
name:
  ar: أبو طالب المكي
  en: Abu Talib al-Makki
  translit: Abū Ṭālib al-Makkī
died: 386
prominence: 3
tradition: sunni
fields:
  - sufi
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
  - work: kahhala
    at: 11/27
    for:
      - name
      - died
  - work: hadiyya
    at: 2/55
    for:
      - name
      - died
  - work: tdv
    at: ebu-talib-el-mekki
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
