id: abd-al-aziz-al-bukhari
name:
  ar: عبد العزيز البخاري
  en: Abd al-Aziz al-Bukhari
  translit: ʻAbd al-ʻAzīz al-Bukhārī
died: 730
prominence: 3
school: hanafi
tradition: sunni
fields:
  - legal-theorist
  - jurist
regions:
  - central-asia
aliases:
  full:
    - عبد العزيز بن أحمد بن محمد
  laqab:
    - علاء الدين
  nisba:
    - البخاري
    - الحنفي
ids:
  shamela: 630
  openiti: 0730IbnAhmadCalaDinBukhari
  wikidata: Q123397322
  viaf: "39236129"
  tdv: abdulaziz-el-buhari
note: Hanafi legal theorist, not the compiler of the Sahih.
sources:
  - work: kahhala
    at: 5/242
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/581
    for:
      - name
      - died
      - school
  - work: tdv
    at: abdulaziz-el-buhari
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
