id: al-tahir-ibn-al-husayn-al-ahdal
name:
  ar: الطاهر بن الحسين الأهدل
  en: al-Tahir ibn al-Husayn al-Ahdal
born: 914
died: 998
prominence: 1
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - yemen
aliases:
  full:
    - الطاهر بن الحسين بن عبد الرحمن
  laqab:
    - جمال الدين
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 5/34
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/431
    for:
      - name
      - died
review:
  status: model-labelled
