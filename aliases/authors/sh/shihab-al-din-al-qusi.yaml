id: shihab-al-din-al-qusi
name:
  ar: شهاب الدين القوصي
  en: Shihab al-Din al-Qusi
born: 574
died: 653
prominence: 2
school: shafii
fields:
  - traditionist
  - litterateur
regions:
  - egypt
  - syria
aliases:
  full:
    - إسماعيل بن حامد بن عبد الرحمن
  kunya:
    - أبو المحامد
  laqab:
    - شهاب الدين
  nisba:
    - الأنصاري
    - الخزرجي
    - القوصي
    - المصري
sources:
  - work: kahhala
    at: 2/263
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
