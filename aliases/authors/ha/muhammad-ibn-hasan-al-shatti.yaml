id: muhammad-ibn-hasan-al-shatti
name:
  ar: محمد بن حسن الشطي
  en: Muhammad ibn Hasan al-Shatti
  translit: Muḥammad ibn Ḥasan al-Shaṭṭī
born: 1248
died: 1307
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن حسن بن عمر
  nisba:
    - الدمشقي
ids:
  tdv: satti-muhammed-b-hasan
sources:
  - work: kahhala
    at: 9/206
    for:
      - name
      - born
      - died
  - work: tdv
    at: satti-muhammed-b-hasan
    for:
      - name
      - died
review:
  status: model-labelled
