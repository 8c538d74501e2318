id: marwan-ibn-janah
name:
  ar: مروان بن جناح
  en: Marwan ibn Janah
died: 5th century
prominence: 2
tradition: jewish
regions:
  - andalus
aliases:
  kunya:
    - أبو الوليد
  exonym:
    - Jonah ibn Janah
sources:
  - work: kahhala
    at: 12/220
    for:
      - name
    says:
      died: 515
  - work: hadiyya
    at: 2/428
    for:
      - name
    says:
      died: 515
review:
  status: model-labelled
