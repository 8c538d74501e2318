id: abu-al-salah-al-halabi
name:
  ar: أبو الصلاح الحلبي
  en: Abu al-Salah al-Halabi
died: 447
prominence: 2
school: jafari
tradition: twelver
regions:
  - syria
teachers:
  - al-sharif-al-murtada
aliases:
  full:
    - تقي بن نجم
ids:
  openiti: 0447AbuSalahHalabi
  tdv: ebus-salah-el-halebi
sources:
  - work: tdv
    at: ebus-salah-el-halebi
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
