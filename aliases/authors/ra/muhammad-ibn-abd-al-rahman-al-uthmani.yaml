id: muhammad-ibn-abd-al-rahman-al-uthmani
name:
  ar: محمد بن عبد الرحمن العثماني
  en: Muhammad ibn Abd al-Rahman al-Uthmani
  translit: Muḥammad ibn ʻAbd al-Raḥmān al-ʻUthmānī
died: after 780
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - palestine
aliases:
  known-as:
    - قاضي صفد
  full:
    - محمد بن عبد الرحمن بن الحسين
  laqab:
    - صدر الدين
  nisba:
    - الدمشقي
ids:
  tdv: osmani-hatib
sources:
  - work: kahhala
    at: 10/138
    for:
      - name
    says:
      died: alive in 780
  - work: hadiyya
    at: 2/170
    for:
      - name
  - work: tdv
    at: osmani-hatib
    for:
      - name
  - work: fihrist
    at: person_94630692
    for:
      - name
review:
  status: model-labelled
