id: ibn-qasim-al-ghazzi
name:
  ar: ابن قاسم الغزي
  en: Ibn Qasim al-Ghazzi
  translit: Ibn Qāsim al-Ghazzī
born: 859
died: 918
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - shams-al-din-al-sakhawi
aliases:
  known-as:
    - ابن الغرابيلي
  full:
    - محمد بن قاسم بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الغزي
    - الشافعي
ids:
  shamela: 2294
  openiti: 0918IbnQasimShamsDinGhazzi
  wikidata: Q25454625
  viaf: "90042708"
  lc: nr91027556
  tdv: ibn-kasim-el-gazzi
sources:
  - work: kahhala
    at: 11/147
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/226
    for:
      - name
      - died
      - school
  - work: zirikli
    at: محمد بن قاسم الغزي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-kasim-el-gazzi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
