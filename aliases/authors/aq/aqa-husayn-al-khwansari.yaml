id: aqa-husayn-al-khwansari
name:
  ar: آقا حسين الخوانساري
  en: Aqa Husayn al-Khwansari
born: 1016
died: 1098 or 1099
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
  - philosopher
regions:
  - iran
aliases:
  known-as:
    - المحقق الخوانساري
  full:
    - حسين بن محمد بن حسين
  nisba:
    - الخوانساري
    - الأصفهاني
sources:
  - work: kahhala
    at: 4/48
    for:
      - name
      - born
    says:
      died: 1099
  - work: hadiyya
    at: 1/324
    for:
      - name
    says:
      died: 1099
review:
  status: model-labelled
