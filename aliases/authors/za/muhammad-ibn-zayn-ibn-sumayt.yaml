id: muhammad-ibn-zayn-ibn-sumayt
name:
  ar: محمد بن زين بن سميط
  en: Muhammad ibn Zayn ibn Sumayt
born: 1100
died: 1172
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - محمد بن زين بن علوي بن عبد الرحمن
  nisba:
    - العلوي
    - الحسيني
sources:
  - work: kahhala
    at: 10/13
    for:
      - name
      - born
      - died
review:
  status: model-labelled
