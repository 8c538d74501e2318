id: radi-al-din-ibn-tawus
name:
  ar: ابن طاووس
  en: Ibn Tawus
  translit: Ibn Ṭāwūs
born: 589
died: 664
prominence: 3
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  known-as:
    - السيد ابن طاووس
    - ابن طاوس
  full:
    - علي بن موسى بن جعفر
  kunya:
    - أبو القاسم
  laqab:
    - رضي الدين
  nisba:
    - الحلي
    - الحسني
ids:
  openiti: 0664IbnTawus
  viaf: "47563727"
  lc: nr89015361
  tdv: ibn-tavus
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
