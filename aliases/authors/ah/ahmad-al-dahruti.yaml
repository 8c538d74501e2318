id: ahmad-al-dahruti
name:
  ar: أحمد الدهروطي
  en: Ahmad al-Dahruti
born: 754
died: 819
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن أحمد بن محمد بن أحمد
  kunya:
    - أبو العباس
  laqab:
    - زين الدين
  nisba:
    - البكري
    - الدهروطي
sources:
  - work: kahhala
    at: 2/76
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/121
    for:
      - name
      - died
      - school
review:
  status: model-labelled
