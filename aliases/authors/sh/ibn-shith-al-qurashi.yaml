id: ibn-shith-al-qurashi
name:
  ar: ابن شيث القرشي
  en: Ibn Shith al-Qurashi
born: 550
died: 625
prominence: 2
fields:
  - litterateur
regions:
  - egypt
  - syria
aliases:
  known-as:
    - ابن شيث
  full:
    - عبد الرحيم بن علي بن الحسين بن إسحاق بن شيث
  kunya:
    - أبو القاسم
  laqab:
    - جمال الدين
  nisba:
    - الأموي
    - القوصي
sources:
  - work: kahhala
    at: 5/209
    for:
      - name
      - born
      - died
review:
  status: model-labelled
