id: abu-muhammad-al-hamdani
name:
  ar: أبو محمد الهمداني
  en: Abu Muhammad al-Hamdani
  translit: Abū Muḥammad al-Hamdānī
born: 280
died: about 334 or 360
prominence: 3
fields:
  - geographer
  - historian
  - genealogist
regions:
  - yemen
aliases:
  known-as:
    - الهمداني
    - ابن الحائك
  full:
    - الحسن بن أحمد بن يعقوب
  kunya:
    - أبو محمد
  nisba:
    - الهمداني
  epithet:
    - لسان اليمن
ids:
  shamela: 733
  openiti: 0334IbnHaikHamdani
  wikidata: Q970628
  viaf: "90043634"
  lc: n80133102
sources:
  - work: kahhala
    at: 3/204
    for:
      - name
    says:
      died: 334
  - work: hadiyya
    at: 1/269
    for:
      - name
    says:
      died: 334
  - work: zirikli
    at: ابن الحائك الهمداني
    for:
      - name
      - born
    says:
      died: 334
review:
  status: model-labelled
