id: yazid-ibn-muawiya
name:
  ar: يزيد بن معاوية
  en: Yazid ibn Mu'awiya
  translit: Yazīd ibn Muʻāwiyah
died: 64
prominence: 3
fields:
  - statesman
  - poet
regions:
  - syria
aliases:
  full:
    - يزيد بن معاوية بن أبي سفيان
  kunya:
    - أبو خالد
  nisba:
    - الأموي
ids:
  tdv: yezid-i
sources:
  - work: kahhala
    at: 13/238
    for:
      - name
      - died
  - work: tdv
    at: yezid-i
    for:
      - name
      - died
review:
  status: model-labelled
