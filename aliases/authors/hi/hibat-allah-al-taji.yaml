id: hibat-allah-al-taji
name:
  ar: هبة الله التاجي
  en: Hibat Allah al-Taji
died: 1224
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد هبة الله بن محمد بن يحيى
  nisba:
    - التاجي
    - البعلبكي
sources:
  - work: kahhala
    at: 12/90
    for:
      - name
      - died
  - work: hadiyya
    at: 2/356
    for:
      - name
      - died
      - school
review:
  status: model-labelled
