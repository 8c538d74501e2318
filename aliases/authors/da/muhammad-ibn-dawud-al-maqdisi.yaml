id: muhammad-ibn-dawud-al-maqdisi
name:
  ar: محمد بن داود المقدسي
  en: Muhammad ibn Dawud al-Maqdisi
  translit: Muḥammad ibn Dāwūd al-Maqdisī
died: 936
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن داود بن محمد
  kunya:
    - أبو الفتح
sources:
  - work: kahhala
    at: 9/297
    for:
      - name
      - died
  - work: hadiyya
    at: 2/233
    for:
      - name
      - died
review:
  status: model-labelled
