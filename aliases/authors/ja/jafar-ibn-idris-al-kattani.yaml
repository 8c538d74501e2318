id: jafar-ibn-idris-al-kattani
name:
  ar: جعفر بن إدريس الكتاني
  en: Ja'far ibn Idris al-Kattani
  translit: Jaʻfar ibn Idrīs al-Kattānī
died: 1323
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - جعفر بن إدريس
  kunya:
    - أبو المواهب
  nisba:
    - الحسني
    - الفاسي
sources:
  - work: kahhala
    at: 3/133
    for:
      - name
      - died
review:
  status: model-labelled
