id: abu-al-fath-al-mizzi-al-awfi
name:
  ar: أبو الفتح المزي العوفي
  en: Abu al-Fath al-Mizzi al-Awfi
  translit: Abū al-Fatḥ al-Mizzī al-ʻAwfī
died: 906
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  known-as:
    - ابن عطية العوفي
  full:
    - محمد بن محمد بن علي
  laqab:
    - شمس الدين
  nisba:
    - الإسكندري
ids:
  tdv: ibn-atiyye-el-avfi
sources:
  - work: kahhala
    at: 11/248
    for:
      - name
      - died
  - work: hadiyya
    at: 2/223
    for:
      - name
      - died
  - work: tdv
    at: ibn-atiyye-el-avfi
    for:
      - name
      - died
review:
  status: model-labelled
