id: hasan-quwaydir
name:
  ar: حسن قويدر
  en: Hasan Quwaydir
  translit: Ḥasan Quwaydir
born: 1204
died: 1262
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - egypt
aliases:
  full:
    - حسن بن علي
  nisba:
    - الخليلي
ids:
  tdv: hasan-kuveydir
sources:
  - work: kahhala
    at: 3/258
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/301
    for:
      - name
      - born
      - died
  - work: tdv
    at: hasan-kuveydir
    for:
      - name
      - born
      - died
review:
  status: model-labelled
