id: abd-al-basit-al-fakhuri
name:
  ar: عبد الباسط الفاخوري
  en: Abd al-Basit al-Fakhuri
  translit: ʻAbd al-Bāsiṭ al-Fākhūrī
died: about 1324
prominence: 1
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الباسط بن علي
  nisba:
    - البيروتي
sources:
  - work: kahhala
    at: 5/69
    for:
      - name
    says:
      died: 1324
  - work: hadiyya
    at: 1/495
    for:
      - name
review:
  status: model-labelled
