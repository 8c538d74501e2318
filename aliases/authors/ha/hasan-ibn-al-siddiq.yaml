id: hasan-ibn-al-siddiq
name:
  ar: حسن بن الصديق
  en: Hasan ibn al-Siddiq
died: after 1186
prominence: 1
fields:
  - historian
regions:
  - syria
aliases:
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 3/232
    for:
      - name
    says:
      died: alive about 1186
  - work: hadiyya
    at: 1/299
    for:
      - name
review:
  status: model-labelled
