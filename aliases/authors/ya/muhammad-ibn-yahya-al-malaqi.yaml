id: muhammad-ibn-yahya-al-malaqi
name:
  ar: محمد بن يحيى المالقي
  en: Muhammad ibn Yahya al-Malaqi
died: 741
prominence: 1
regions:
  - andalus
aliases:
  full:
    - محمد بن يحيى بن محمد بن يحيى
  kunya:
    - أبو عبد الله
  nisba:
    - الأشعري
    - المالقي
ids:
  shamela: 1731
  openiti: 0741IbnYahyaAndalusiMalaqi
sources:
  - work: kahhala
    at: 12/110
    for:
      - died
  - work: hadiyya
    at: 2/150
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
