id: bakr-khwahar-zadah
name:
  ar: بكر خواهر زاده
  en: Bakr Khwahar Zadah
  translit: Bakr Khwāhar Zādah
died: 483
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  known-as:
    - خواهر زاده
  full:
    - محمد بن الحسين بن محمد
  kunya:
    - أبو بكر
  nisba:
    - البخاري
ids:
  tdv: haherzade
sources:
  - work: kahhala
    at: 9/253
    for:
      - name
      - died
  - work: hadiyya
    at: 2/76
    for:
      - name
      - died
  - work: tdv
    at: haherzade
    for:
      - name
      - died
review:
  status: model-labelled
