id: muhibb-al-din-al-tabari
name:
  ar: محب الدين الطبري
  en: Muhibb al-Din al-Tabari
born: 615
died: 694
prominence: 2
school: shafii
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
  - work: kahhala
    at: 1/298
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/101
    for:
      - name
      - died
      - school
    says:
      born: 611
  - work: zirikli
    at: محب الدين الطبري
    for:
      - name
      - born
      - died
  - work: tdv
    at: muhibbuddin-et-taberi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
