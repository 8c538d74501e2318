id: jafar-ibn-al-husayn-al-khwansari
name:
  ar: جعفر بن الحسين الخوانساري
  en: Ja'far ibn al-Husayn al-Khwansari
born: 1090
died: 1158
prominence: 1
tradition: twelver
fields:
  - jurist
  - theologian
regions:
  - iran
aliases:
  full:
    - جعفر بن الحسين بن القاسم بن محب الله بن قاسم
  kunya:
    - أبو القاسم
  nisba:
    - الموسوي
    - الخوانساري
sources:
  - work: kahhala
    at: 3/138
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/255
    for:
      - name
      - born
      - died
review:
  status: model-labelled
