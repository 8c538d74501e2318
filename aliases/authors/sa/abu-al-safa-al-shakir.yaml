id: abu-al-safa-al-shakir
name:
  ar: أبو الصفاء الشاكر
  en: Abu al-Safa al-Shakir
died: 1193
prominence: 1
school: hanafi
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - أحمد بن عمر بن عثمان
  kunya:
    - أبو الصفاء
  nisba:
    - الحموي
sources:
  - work: kahhala
    at: 2/32
    for:
      - name
      - died
      - school
review:
  status: model-labelled
