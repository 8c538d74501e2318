id: taqi-al-din-al-zubayri
name:
  ar: تقي الدين الزبيري
  en: Taqi al-Din al-Zubayri
born: 734
died: 813
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن محمد بن عبد الناصر
  kunya:
    - أبو محمد
  laqab:
    - تقي الدين
  nisba:
    - المحلي
    - الزبيري
    - القاهري
sources:
  - work: kahhala
    at: 5/182
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/529
    for:
      - name
      - died
      - school
review:
  status: model-labelled
