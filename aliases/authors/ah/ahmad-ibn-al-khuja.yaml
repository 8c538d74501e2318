id: ahmad-ibn-al-khuja
name:
  ar: أحمد بن الخوجة
  en: Ahmad ibn al-Khuja
born: 1245
died: 1313
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - أحمد بن محمد
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 2/100
    for:
      - name
      - born
      - died
review:
  status: model-labelled
