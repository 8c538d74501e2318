id: muhibb-al-din-al-tabari
name:
  ar: محب الدين الطبري
  en: Muhibb al-Din al-Tabari
died: 694
prominence: 2
aliases:
  known-as:
    - المحب الطبري
  full:
    - أحمد بن عبد الله بن محمد
  kunya:
    - أبو العباس
  laqab:
    - محب الدين
  nisba:
    - الطبري
    - المكي
    - الشافعي
ids:
  shamela: 308
  openiti: 0694MuhibbDinTabari
  wikidata: Q27892940
  tdv: muhibbuddin-et-taberi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
