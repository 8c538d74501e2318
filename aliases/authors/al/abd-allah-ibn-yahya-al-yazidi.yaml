id: abd-allah-ibn-yahya-al-yazidi
name:
  ar: عبد الله بن يحيى اليزيدي
  en: Abd Allah ibn Yahya al-Yazidi
  translit: ʻAbd Allāh ibn Yaḥyá al-Yazīdī
died: 237
prominence: 2
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - عبد الله بن يحيى بن المبارك
  kunya:
    - أبو عبد الرحمن
  nisba:
    - العدوي
    - البغدادي
ids:
  tdv: yezidi-abdullah-b-yahya
sources:
  - work: kahhala
    at: 6/163
    for:
      - name
      - died
  - work: hadiyya
    at: 1/440
    for:
      - name
    says:
      died: about 237
  - work: tdv
    at: yezidi-abdullah-b-yahya
    for:
      - name
      - died
review:
  status: model-labelled
