id: khalid-ibn-yazid-ibn-muawiya
name:
  ar: خالد بن يزيد بن معاوية
  en: Khalid ibn Yazid ibn Mu'awiya
  translit: Khālid ibn Yazīd ibn Muʻāwiyah
died: 85
prominence: 2
fields:
  - alchemist
regions:
  - syria
aliases:
  kunya:
    - أبو هاشم
  nisba:
    - الأموي
ids:
  tdv: halid-b-yezid-b-muaviye
sources:
  - work: kahhala
    at: 4/98
    for:
      - name
      - died
  - work: hadiyya
    at: 1/342
    for:
      - name
      - died
  - work: tdv
    at: halid-b-yezid-b-muaviye
    for:
      - name
      - died
review:
  status: model-labelled
