id: mujahid-ibn-jabr
name:
  ar: مجاهد بن جبر
  en: Mujahid ibn Jabr
  translit: Mujāhid ibn Jabr
born: 21
died: 104
prominence: 4
fields:
  - exegete
regions:
  - hijaz
teachers:
  - ibn-abbas
aliases:
  known-as:
    - مجاهد
  full:
    - مجاهد بن جبر
  kunya:
    - أبو الحجاج
  nisba:
    - المكي
    - المخزومي
ids:
  shamela: 124
  openiti: 0104MujahidIbnJabr
  wikidata: Q712890
  tdv: mucahid-b-cebr
note: Meccan Successor, Qur'an reader and exegete.
sources:
  - work: kahhala
    at: 8/177
    for:
      - died
  - work: hadiyya
    at: 2/4
    for:
      - died
  - work: taqrib
    at: "6481"
    for:
      - name
  - work: tdv
    at: mucahid-b-cebr
    for:
      - name
      - born
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
