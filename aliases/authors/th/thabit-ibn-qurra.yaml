id: thabit-ibn-qurra
name:
  ar: ثابت بن قرة
  en: Thabit ibn Qurra
  translit: Thābit ibn Qurrah
born: 211 or 221
died: 288
prominence: 3
fields:
  - mathematician
  - astronomer
  - translator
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
  - work: kahhala
    at: 3/101
    for:
      - name
      - died
    says:
      born: 221
  - work: hadiyya
    at: 1/246
    for:
      - name
      - died
    says:
      born: 211
  - work: tdv
    at: sabit-b-kurre
    for:
      - name
      - died
review:
  status: model-labelled
