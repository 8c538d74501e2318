id: thabit-ibn-qurra
name:
  ar: ثابت بن قرة
  en: Thabit ibn Qurra
  translit: Thābit ibn Qurrah
born: 211 or 221
died: 288
prominence: 3
regions:
  - iraq
aliases:
  full:
    - ثابت بن قرة
  kunya:
    - أبو الحسن
  nisba:
    - الحراني
    - الصابئ
  exonym:
    - Thebit
    - Thebit ben Corat
ids:
  openiti: 0288ThabitIbnQurra
  viaf: "55563658"
  tdv: sabit-b-kurre
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
