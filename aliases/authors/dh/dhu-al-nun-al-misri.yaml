id: dhu-al-nun-al-misri
name:
  ar: ذو النون المصري
  en: Dhu al-Nun al-Misri
  translit: Dhū al-Nūn al-Miṣrī
died: 245 or 248
prominence: 3
regions:
  - egypt
aliases:
  known-as:
    - ذو النون
  full:
    - ثوبان بن إبراهيم
  kunya:
    - أبو الفيض
  nisba:
    - المصري
    - الإخميمي
ids:
  shamela: 2255
  openiti: 0246DhuNunAbuFayd
  wikidata: Q981803
  tdv: zunnun-el-misri
review:
  status: model-labelled
