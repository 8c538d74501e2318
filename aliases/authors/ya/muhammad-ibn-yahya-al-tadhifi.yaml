id: muhammad-ibn-yahya-al-tadhifi
name:
  ar: محمد بن يحيى التاذفي
  en: Muhammad ibn Yahya al-Tadhifi
  translit: Muḥammad ibn Yaḥyá al-Tādhifī
born: 899
died: 963
prominence: 2
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن يحيى بن يوسف
  kunya:
    - أبو البركات
  nisba:
    - الربعي
    - الحلبي
sources:
  - work: kahhala
    at: 12/113
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/245
    for:
      - name
      - born
      - died
review:
  status: model-labelled
