id: abd-al-jalil-al-bali
name:
  ar: عبد الجليل البعلي
  en: Abd al-Jalil al-Ba'li
born: 1080
died: 1119
prominence: 1
fields:
  - grammarian
regions:
  - syria
sources:
  - work: kahhala
    at: 5/83
    for:
      - name
      - born
      - died
review:
  status: model-labelled
