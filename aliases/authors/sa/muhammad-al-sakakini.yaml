id: muhammad-al-sakakini
name:
  ar: محمد السكاكيني
  en: Muhammad al-Sakakini
born: 635
died: 721
prominence: 1
fields:
  - theologian
regions:
  - syria
aliases:
  full:
    - محمد بن أبي بكر بن أبي القاسم
  nisba:
    - الهمذاني
    - الدمشقي
sources:
  - work: kahhala
    at: 9/116
    for:
      - name
      - born
      - died
review:
  status: model-labelled
