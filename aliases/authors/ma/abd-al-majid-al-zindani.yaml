id: abd-al-majid-al-zindani
name:
  ar: عبد المجيد الزنداني
  en: Abd al-Majid al-Zindani
died: 1445
prominence: 2
regions:
  - yemen
ids:
  shamela: 1365
review:
  status: model-labelled
