id: qirq-amir-al-hamidi
name:
  ar: قرق أمير الحميدي
  en: Qirq Amir al-Hamidi
died: about 860
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  nisba:
    - الحميدي
sources:
  - work: kahhala
    at: 8/130
    for:
      - name
      - died
      - school
review:
  status: model-labelled
