id: ibn-idris-al-hilli
name:
  ar: ابن إدريس الحلي
  en: Ibn Idris al-Hilli
  translit: Ibn Idrīs al-Ḥillī
died: 598
prominence: 3
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  ism:
    - محمد
  nisba:
    - العجلي
ids:
  openiti: 0598IbnIdrisHilli
  tdv: ibn-idris-muhammed-b-ahmed
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
