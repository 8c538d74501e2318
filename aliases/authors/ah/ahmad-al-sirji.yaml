id: ahmad-al-sirji
name:
  ar: أحمد السيرجي
  en: Ahmad al-Sirji
born: 778
died: 862
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن يوسف بن محمد بن محمد بن محمد
  laqab:
    - شهاب الدين
  nisba:
    - المحلي
    - القاهري
sources:
  - work: kahhala
    at: 2/214
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/131
    for:
      - name
      - died
review:
  status: model-labelled
