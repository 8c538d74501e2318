id: hafada-al-attari
name:
  ar: حفدة العطاري
  en: Hafada al-Attari
born: 486
died: 571 or 573
prominence: 1
school: shafii
fields:
  - jurist
  - preacher
regions:
  - khurasan
aliases:
  full:
    - محمد بن أسعد بن محمد
  kunya:
    - أبو منصور
  nisba:
    - الطوسي
sources:
  - work: kahhala
    at: 9/50
    for:
      - name
      - born
      - school
    says:
      died: 573
review:
  status: model-labelled
