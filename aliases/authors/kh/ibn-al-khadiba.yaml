id: ibn-al-khadiba
name:
  ar: ابن الخاضبة
  en: Ibn al-Khadiba
  translit: Ibn al-Khāḍibah
died: 489
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن عبد الباقي
  kunya:
    - أبو بكر
  nisba:
    - الدقاق
    - البغدادي
ids:
  tdv: ibnul-hadibe
sources:
  - work: kahhala
    at: 8/273
    for:
      - name
      - died
  - work: hadiyya
    at: 2/77
    for:
      - name
      - died
  - work: tdv
    at: ibnul-hadibe
    for:
      - name
      - died
review:
  status: model-labelled
