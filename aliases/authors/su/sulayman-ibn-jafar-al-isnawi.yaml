id: sulayman-ibn-jafar-al-isnawi
name:
  ar: سليمان بن جعفر الإسنوي
  en: Sulayman ibn Ja'far al-Isnawi
born: 700
died: 756
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - سليمان بن جعفر
  kunya:
    - أبو الربيع
  laqab:
    - محيي الدين
  nisba:
    - الإسنوي
    - المصري
sources:
  - work: kahhala
    at: 4/257
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/401
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
