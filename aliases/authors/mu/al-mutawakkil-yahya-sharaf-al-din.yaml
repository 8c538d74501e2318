id: al-mutawakkil-yahya-sharaf-al-din
name:
  ar: المتوكل يحيى شرف الدين
  en: al-Mutawakkil Yahya Sharaf al-Din
died: 965
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
ids:
  tdv: mutevekkil-alellah-yahya-b-semseddin
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
