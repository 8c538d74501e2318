id: abu-muhammad-al-yazidi
name:
  ar: أبو محمد اليزيدي
  en: Abu Muhammad al-Yazidi
  translit: Abū Muḥammad al-Yazīdī
born: 138
died: 202
prominence: 2
fields:
  - reciter
  - grammarian
regions:
  - iraq
aliases:
  full:
    - يحيى بن المبارك بن المغيرة
  nisba:
    - العدوي
    - البصري
ids:
  tdv: yezidi-yahya-b-mubarek
sources:
  - work: kahhala
    at: 13/220
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/513
    for:
      - name
      - died
  - work: tdv
    at: yezidi-yahya-b-mubarek
    for:
      - name
      - died
review:
  status: model-labelled
