id: ghulam-al-khallal
name:
  ar: غلام الخلال
  en: Ghulam al-Khallal
  translit: Ghulām al-Khallāl
died: 363
prominence: 3
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن جعفر بن أحمد
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
ids:
  tdv: gulamul-hallal
sources:
  - work: kahhala
    at: 5/244
    for:
      - name
      - died
  - work: hadiyya
    at: 1/577
    for:
      - name
      - died
  - work: tdv
    at: gulamul-hallal
    for:
      - name
      - died
review:
  status: model-labelled
