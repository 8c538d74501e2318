id: abd-al-qadir-al-jibali
name:
  ar: عبد القادر الجبالي
  en: Abd al-Qadir al-Jibali
died: 1122
prominence: 1
fields:
  - grammarian
regions:
  - ifriqiya
aliases:
  full:
    - عبد القادر بن خالد بن زيد
sources:
  - work: kahhala
    at: 5/287
    for:
      - name
      - died
review:
  status: model-labelled
