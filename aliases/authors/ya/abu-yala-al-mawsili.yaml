id: abu-yala-al-mawsili
name:
  ar: أبو يعلى الموصلي
  en: Abu Ya'la al-Mawsili
  translit: Abū Yaʻlá al-Mawṣilī
born: 210
died: 307
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - jazira
teachers:
  - yahya-ibn-main
  - ibn-abi-shayba
  - ali-ibn-al-madini
aliases:
  known-as:
    - أبو يعلى
  full:
    - أحمد بن علي بن المثنى
  kunya:
    - أبو يعلى
  nisba:
    - الموصلي
    - التميمي
ids:
  shamela: 234
  openiti: 0307AbuYaclaMawsili
  wikidata: Q12178251
  tdv: ebu-yala-el-mevsili
note: Traditionist of Mosul, not the Hanbali judge Abu Ya'la.
sources:
  - work: kahhala
    at: 2/17
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/57
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-yala-el-mevsili
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
