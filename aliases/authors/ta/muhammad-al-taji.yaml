id: muhammad-al-taji
name:
  ar: محمد التاجي
  en: Muhammad al-Taji
born: 1072
died: 1114
prominence: 1
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الرحمن بن تاج الدين
sources:
  - work: kahhala
    at: 10/137
    for:
      - name
      - born
      - died
review:
  status: model-labelled
