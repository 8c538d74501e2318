id: al-mutawakkil-yahya-sharaf-al-din
name:
  ar: المتوكل يحيى شرف الدين
  en: al-Mutawakkil Yahya Sharaf al-Din
born: 877
died: 965
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
ids:
  tdv: mutevekkil-alellah-yahya-b-semseddin
sources:
  - work: kahhala
    at: 13/203
    for:
      - born
      - died
  - work: kahhala
    at: 4/297
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/530
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: mutevekkil-alellah-yahya-b-semseddin
    for:
      - died
review:
  status: model-labelled
