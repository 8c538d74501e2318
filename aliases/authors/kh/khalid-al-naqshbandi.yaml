id: khalid-al-naqshbandi
name:
  ar: خالد النقشبندي
  en: Khalid al-Naqshbandi
  translit: Khālid al-Naqshbandī
born: 1193
died: 1242
prominence: 3
school: shafii
fields:
  - sufi
regions:
  - iraq
  - syria
aliases:
  known-as:
    - خالد البغدادي
  full:
    - خالد بن أحمد بن حسين
  laqab:
    - ضياء الدين
ids:
  openiti: 1242DiyaDinKhalidBaghdadi
  tdv: halid-el-bagdadi
sources:
  - work: kahhala
    at: 4/95
    for:
      - name
      - aliases
      - born
      - died
      - school
  - work: hadiyya
    at: 1/344
    for:
      - name
      - died
      - school
  - work: tdv
    at: halid-el-bagdadi
    for:
      - died
review:
  status: model-labelled
