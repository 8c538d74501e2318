id: abu-said-al-kharraz
name:
  ar: أبو سعيد الخراز
  en: Abu Sa'id al-Kharraz
died: 277 or 286
prominence: 2
aliases:
  full:
    - أحمد بن عيسى
  kunya:
    - أبو سعيد
  nisba:
    - الخراز
    - البغدادي
ids:
  tdv: ebu-said-el-harraz
sources:
  - work: kahhala
    at: 2/38
    for:
      - name
    says:
      died: 286
  - work: tdv
    at: ebu-said-el-harraz
    for:
      - name
    says:
      died: 277
review:
  status: model-labelled
