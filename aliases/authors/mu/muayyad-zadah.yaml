id: muayyad-zadah
name:
  ar: مؤيد زاده
  en: Mu'ayyad Zadah
  translit: Muʼayyad Zādah
born: 860
died: 922
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  known-as:
    - ابن المؤيد
  full:
    - عبد الرحمن بن علي بن المؤيد
  nisba:
    - الأماسي
  regional:
    - Müeyyedzâde Abdurrahman Efendi
ids:
  tdv: mueyyedzade-abdurrahman-efendi
sources:
  - work: kahhala
    at: 5/155
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/544
    for:
      - name
      - born
      - died
  - work: tdv
    at: mueyyedzade-abdurrahman-efendi
    for:
      - name
      - died
review:
  status: model-labelled
