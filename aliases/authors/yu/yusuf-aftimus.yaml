id: yusuf-aftimus
name:
  ar: يوسف أفتيموس
  en: Yusuf Aftimus
born: 1283
died: 1371
prominence: 1
regions:
  - syria
aliases:
  full:
    - يوسف بن فارس
  nisba:
    - اللبناني
sources:
  - work: kahhala
    at: 13/321
    for:
      - name
      - born
      - died
review:
  status: model-labelled
