id: abd-al-salam-ibn-al-kharrat-al-dimyati
name:
  ar: عبد السلام ابن الخراط الدمياطي
  en: Abd al-Salam Ibn al-Kharrat al-Dimyati
born: 571
died: 619
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد السلام بن علي بن منصور
  kunya:
    - أبو محمد
  laqab:
    - تاج الدين
  nisba:
    - الكناني
    - الدمياطي
sources:
  - work: kahhala
    at: 5/228
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/570
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
