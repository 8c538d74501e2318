id: abu-ubayd-ibn-harbawayh
name:
  ar: أبو عبيد بن حربويه
  en: Abu Ubayd ibn Harbawayh
  translit: Abū ʻUbayd ibn Ḥarbawayh
died: 319
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
  - iraq
aliases:
  known-as:
    - أبو عبيد القاضي
  full:
    - علي بن الحسين بن حرب
  nisba:
    - البغدادي
ids:
  tdv: ebu-ubeyd-el-kadi
sources:
  - work: kahhala
    at: 7/72
    for:
      - name
      - died
  - work: tdv
    at: ebu-ubeyd-el-kadi
    for:
      - name
      - died
review:
  status: model-labelled
