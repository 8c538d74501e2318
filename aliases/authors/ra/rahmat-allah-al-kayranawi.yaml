id: rahmat-allah-al-kayranawi
name:
  ar: رحمة الله الكيرانوي
  en: Rahmat Allah al-Kayranawi
  translit: Raḥmat Allāh al-Kayrānawī
born: 1233
died: 1308
prominence: 3
school: hanafi
tradition: sunni
fields:
  - theologian
regions:
  - south-asia
  - hijaz
aliases:
  known-as:
    - رحمت الله الهندي
    - رحمة الله الهندي
    - الكيرانوي
  full:
    - محمد رحمة الله بن خليل الرحمن
  nisba:
    - الكيرانوي
    - العثماني
    - الهندي
    - الحنفي
ids:
  shamela: 511
  openiti: 1308IbnKhalilHindiCuthmani
  wikidata: Q2829349
  lc: n84077330
  tdv: rahmetullah-el-hindi
sources:
  - work: kahhala
    at: 4/153
    says:
      died: 1306
  - work: hadiyya
    at: 1/366
    for:
      - school
    says:
      died: 1306
  - work: tdv
    at: rahmetullah-el-hindi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
