id: bakr-ibn-muhammad-al-zaranjari
name:
  ar: بكر بن محمد الزرنجري
  en: Bakr ibn Muhammad al-Zaranjari
born: 427
died: 512
prominence: 2
school: hanafi
fields:
  - jurist
  - traditionist
regions:
  - central-asia
aliases:
  known-as:
    - شمس الأئمة الزرنجري
  full:
    - بكر بن محمد بن علي
  kunya:
    - أبو الفضل
  nisba:
    - الأنصاري
    - البخاري
    - الزرنجري
sources:
  - work: kahhala
    at: 3/74
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/234
    for:
      - name
      - born
      - died
review:
  status: model-labelled
