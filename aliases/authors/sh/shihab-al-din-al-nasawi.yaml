id: shihab-al-din-al-nasawi
name:
  ar: شهاب الدين النسوي
  en: Shihab al-Din al-Nasawi
  translit: Shihāb al-Dīn al-Nasawī
died: 7th century
prominence: 2
fields:
  - historian
regions:
  - iran
aliases:
  full:
    - محمد بن أحمد بن علي
sources:
  - work: kahhala
    at: 8/300
    for:
      - name
    says:
      died: alive before 639
  - work: hadiyya
    at: 2/121
    for:
      - name
review:
  status: model-labelled
