id: muhammad-ibn-al-sabbah-al-dulabi
name:
  ar: محمد بن الصباح الدولابي
  en: Muhammad ibn al-Sabbah al-Dulabi
  translit: Muḥammad ibn al-Ṣabbāḥ al-Dūlābī
born: 150
died: 227
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن الصباح
  kunya:
    - أبو جعفر
  nisba:
    - البزاز
    - البغدادي
ids:
  tdv: dulabi-muhammed-b-sabah
sources:
  - work: kahhala
    at: 10/89
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/11
    for:
      - name
      - died
  - work: tdv
    at: dulabi-muhammed-b-sabah
    for:
      - name
      - died
review:
  status: model-labelled
