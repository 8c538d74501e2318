id: ahmad-al-shuwayki
name:
  ar: أحمد الشويكي
  en: Ahmad al-Shuwayki
born: 875
died: 939
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - الشويكي
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو الفضل
  laqab:
    - شهاب الدين
  nisba:
    - النابلسي
    - الدمشقي
    - الصالحي
sources:
  - work: kahhala
    at: 2/69
    for:
      - name
      - born
      - died
review:
  status: model-labelled
