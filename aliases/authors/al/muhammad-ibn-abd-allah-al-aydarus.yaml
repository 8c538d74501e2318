id: muhammad-ibn-abd-allah-al-aydarus
name:
  ar: محمد بن عبد الله العيدروس
  en: Muhammad ibn Abd Allah al-Aydarus
born: 935
died: 11th century
prominence: 1
fields:
  - sufi
regions:
  - yemen
  - south-asia
aliases:
  full:
    - محمد بن عبد الله بن شيخ
sources:
  - work: kahhala
    at: 10/220
    for:
      - name
      - born
    says:
      died: 1005
review:
  status: model-labelled
