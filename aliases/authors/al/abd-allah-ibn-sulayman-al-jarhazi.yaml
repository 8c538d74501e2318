id: abd-allah-ibn-sulayman-al-jarhazi
name:
  ar: عبد الله بن سليمان الجرهزي
  en: Abd Allah ibn Sulayman al-Jarhazi
  translit: ʻAbd Allāh ibn Sulaymān al-Jarhazī
died: 1201
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن سليمان
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 6/61
    for:
      - name
      - died
  - work: hadiyya
    at: 1/486
    for:
      - name
      - died
review:
  status: model-labelled
