id: abd-al-rahman-ibn-sulayman-al-ahdal
name:
  ar: عبد الرحمن بن سليمان الأهدل
  en: Abd al-Rahman ibn Sulayman al-Ahdal
  translit: ʻAbd al-Raḥmān ibn Sulaymān al-Ahdal
born: 1179
died: 1250
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - yemen
aliases:
  full:
    - عبد الرحمن بن سليمان بن يحيى
  nisba:
    - الزبيدي
    - الحسيني
ids:
  openiti: 1250IbnSulaymanAhdal
sources:
  - work: kahhala
    at: 5/140
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/557
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1250IbnSulaymanAhdal
    for:
      - name
      - died
review:
  status: model-labelled
