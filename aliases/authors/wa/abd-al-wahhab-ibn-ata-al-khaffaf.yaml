id: abd-al-wahhab-ibn-ata-al-khaffaf
name:
  ar: عبد الوهاب بن عطاء الخفاف
  en: Abd al-Wahhab ibn Ata al-Khaffaf
  translit: ʻAbd al-Wahhāb ibn ʻAṭāʼ al-Khaffāf
died: 204
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد الوهاب بن عطاء
  kunya:
    - أبو نصر
  nisba:
    - العجلي
    - البصري
ids:
  tdv: abdulvehhab-b-ata-el-haffaf
sources:
  - work: kahhala
    at: 6/225
    for:
      - name
      - died
  - work: hadiyya
    at: 1/636
    for:
      - name
    says:
      died: about 204
  - work: tdv
    at: abdulvehhab-b-ata-el-haffaf
    for:
      - name
      - died
review:
  status: model-labelled
