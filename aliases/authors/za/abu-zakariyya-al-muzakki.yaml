id: abu-zakariyya-al-muzakki
name:
  ar: أبو زكريا المزكي
  en: Abu Zakariyya al-Muzakki
  translit: Abū Zakarīyā al-Muzakkī
died: 414
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - يحيى بن إبراهيم بن محمد
  nisba:
    - النيسابوري
ids:
  openiti: 0414AbuZakariyaMuzakki
sources:
  - work: kahhala
    at: 13/181
    for:
      - name
      - died
  - work: hadiyya
    at: 2/518
    for:
      - name
      - died
  - work: openiti
    at: 0414AbuZakariyaMuzakki
    for:
      - name
      - died
review:
  status: model-labelled
