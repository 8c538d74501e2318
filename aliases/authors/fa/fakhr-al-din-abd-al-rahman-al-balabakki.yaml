id: fakhr-al-din-abd-al-rahman-al-balabakki
name:
  ar: فخر الدين عبد الرحمن البعلبكي
  en: Fakhr al-Din Abd al-Rahman al-Ba'labakki
born: 685
died: 732
prominence: 1
school: hanbali
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن محمد بن عبد الرحمن بن يوسف بن محمد
  kunya:
    - أبو بكر
  laqab:
    - فخر الدين
  nisba:
    - البعلي
    - الدمشقي
sources:
  - work: kahhala
    at: 5/179
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/526
    for:
      - name
      - died
      - school
review:
  status: model-labelled
