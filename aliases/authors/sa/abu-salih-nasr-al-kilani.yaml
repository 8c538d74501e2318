id: abu-salih-nasr-al-kilani
name:
  ar: أبو صالح نصر الكيلاني
  en: Abu Salih Nasr al-Kilani
born: 564
died: 633
prominence: 2
school: hanbali
fields:
  - jurist
  - traditionist
regions:
  - iraq
aliases:
  full:
    - نصر بن عبد الرزاق بن عبد القادر
  kunya:
    - أبو صالح
  laqab:
    - عماد الدين
  nisba:
    - الكيلاني
    - البغدادي
sources:
  - work: kahhala
    at: 13/90
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/491
    for:
      - name
      - born
      - died
review:
  status: model-labelled
