id: dhu-al-nun-al-misri
name:
  ar: ذو النون المصري
  en: Dhu al-Nun al-Misri
  translit: Dhū al-Nūn al-Miṣrī
died: 245 or 248
prominence: 3
fields:
  - sufi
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
  viaf: "95676178"
  tdv: zunnun-el-misri
sources:
  - work: hadiyya
    at: 1/249
    for:
      - name
    says:
      died: 245
  - work: tdv
    at: zunnun-el-misri
    for:
      - name
    says:
      died: 245
review:
  status: model-labelled
