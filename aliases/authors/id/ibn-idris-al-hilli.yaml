id: ibn-idris-al-hilli
name:
  ar: ابن إدريس الحلي
  en: Ibn Idris al-Hilli
  translit: Ibn Idrīs al-Ḥillī
died: 598
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن إدريس
  ism:
    - محمد
  nisba:
    - العجلي
ids:
  openiti: 0598IbnIdrisHilli
  tdv: ibn-idris-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 8/229
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 2/105
    for:
      - name
      - died
  - work: tdv
    at: ibn-idris-muhammed-b-ahmed
    for:
      - died
review:
  status: model-labelled
