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
fields:
  - traditionist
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
  - work: kahhala
    at: 7/248
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/710
    for:
      - born
      - died
  - work: tdv
    at: ibn-tavus
    for:
      - name
      - died
review:
  status: model-labelled
