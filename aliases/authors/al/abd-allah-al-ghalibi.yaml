id: abd-allah-al-ghalibi
name:
  ar: عبد الله الغالبي
  en: Abd Allah al-Ghalibi
died: 1276
prominence: 1
tradition: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن علي بن علي بن قاسم بن لطف الله
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 6/91
    for:
      - name
      - died
review:
  status: model-labelled
