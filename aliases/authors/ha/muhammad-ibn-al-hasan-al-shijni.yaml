id: muhammad-ibn-al-hasan-al-shijni
name:
  ar: محمد بن الحسن الشجني
  en: Muhammad ibn al-Hasan al-Shijni
born: 1200
died: 13th century
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - محمد بن حسن بن علي بن أحمد بن ناصر
sources:
  - work: kahhala
    at: 9/201
    for:
      - name
      - born
    says:
      died: 1286
review:
  status: model-labelled
