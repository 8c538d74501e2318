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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
