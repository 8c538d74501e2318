id: khalid-al-naqshbandi
name:
  ar: خالد النقشبندي
  en: Khalid al-Naqshbandi
  translit: Khālid al-Naqshbandī
died: 1242
prominence: 3
school: shafii
regions:
  - iraq
  - syria
aliases:
  known-as:
    - خالد البغدادي
  laqab:
    - ضياء الدين
ids:
  openiti: 1242DiyaDinKhalidBaghdadi
  tdv: halid-el-bagdadi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
