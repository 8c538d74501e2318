id: muhammad-ibn-ahmad-al-ziftawi
name:
  ar: محمد بن أحمد الزفتاوي
  en: Muhammad ibn Ahmad al-Ziftawi
born: 750
died: 806
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن علي
  nisba:
    - الزفتاوي
    - المصري
sources:
  - work: kahhala
    at: 8/296
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/177
    for:
      - name
      - died
review:
  status: model-labelled
