id: abd-al-aziz-ibn-yahya-al-jaludi
name:
  ar: عبد العزيز بن يحيى الجلودي
  en: Abd al-Aziz ibn Yahya al-Jaludi
  translit: ʻAbd al-ʻAzīz ibn Yaḥyá al-Jalūdī
died: 332
prominence: 2
tradition: twelver
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن يحيى بن أحمد
  kunya:
    - أبو أحمد
  nisba:
    - البصري
ids:
  tdv: celudi
sources:
  - work: kahhala
    at: 5/263
    for:
      - name
      - died
  - work: hadiyya
    at: 1/576
    for:
      - name
    says:
      died: after 332
  - work: tdv
    at: celudi
    for:
      - name
      - died
review:
  status: model-labelled
