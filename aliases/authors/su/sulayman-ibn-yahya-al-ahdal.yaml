id: sulayman-ibn-yahya-al-ahdal
name:
  ar: سليمان بن يحيى الأهدل
  en: Sulayman ibn Yahya al-Ahdal
died: 1197
prominence: 1
fields:
  - traditionist
  - jurist
regions:
  - yemen
aliases:
  full:
    - سليمان بن يحيى بن عمر
  nisba:
    - الزبيدي
    - اليمني
sources:
  - work: hadiyya
    at: 1/404
    for:
      - name
      - died
review:
  status: model-labelled
