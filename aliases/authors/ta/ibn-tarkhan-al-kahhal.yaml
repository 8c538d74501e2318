id: ibn-tarkhan-al-kahhal
name:
  ar: ابن طرخان الكحال
  en: Ibn Tarkhan al-Kahhal
born: 650
died: about 720
prominence: 2
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - علي بن عبد الكريم بن طرخان
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - الحموي
    - الصفدي
sources:
  - work: kahhala
    at: 7/128
    for:
      - name
      - born
    says:
      died: 720
review:
  status: model-labelled
