id: al-mutawakkil-ala-allah-ismail
name:
  ar: المتوكل على الله إسماعيل
  en: al-Mutawakkil ala Allah Isma'il
born: 1019
died: 1087
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - statesman
  - jurist
regions:
  - yemen
aliases:
  full:
    - إسماعيل بن القاسم بن محمد بن علي
  nisba:
    - اليمني
    - الزيدي
sources:
  - work: kahhala
    at: 2/287
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/218
    for:
      - name
      - born
      - died
review:
  status: model-labelled
