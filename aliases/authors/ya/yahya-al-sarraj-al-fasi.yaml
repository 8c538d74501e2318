id: yahya-al-sarraj-al-fasi
name:
  ar: يحيى السراج الفاسي
  en: Yahya al-Sarraj al-Fasi
  translit: Yaḥyá al-Sarrāj al-Fāsī
died: 805
prominence: 2
fields:
  - traditionist
regions:
  - morocco
aliases:
  full:
    - يحيى بن أحمد بن محمد
  kunya:
    - أبو زكريا
  nisba:
    - النفزي
    - الرندي
ids:
  tdv: serrac-yahya-b-ahmed
sources:
  - work: kahhala
    at: 13/184
    for:
      - name
      - died
  - work: tdv
    at: serrac-yahya-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
