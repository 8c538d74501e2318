id: abu-abd-allah-al-jayhani
name:
  ar: أبو عبد الله الجيهاني
  en: Abu Abd Allah al-Jayhani
  translit: Abū ʻAbd Allāh al-Jayhānī
died: about 330
prominence: 2
fields:
  - geographer
  - statesman
regions:
  - central-asia
aliases:
  full:
    - محمد بن أحمد بن نصر
ids:
  tdv: ceyhani
sources:
  - work: kahhala
    at: 9/25
    for:
      - name
    says:
      died: 330
  - work: hadiyya
    at: 2/36
    for:
      - name
    says:
      died: 330
  - work: tdv
    at: ceyhani
    for:
      - name
review:
  status: model-labelled
