id: yahya-ibn-umar-al-ahdal
name:
  ar: يحيى بن عمر الأهدل
  en: Yahya ibn Umar al-Ahdal
died: 1147
prominence: 1
fields:
  - traditionist
regions:
  - yemen
aliases:
  nisba:
    - الزبيدي
    - اليمني
sources:
  - work: kahhala
    at: 13/216
    for:
      - name
      - died
  - work: hadiyya
    at: 2/534
    for:
      - name
      - died
review:
  status: model-labelled
