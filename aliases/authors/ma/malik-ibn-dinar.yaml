id: malik-ibn-dinar
name:
  ar: مالك بن دينار
  en: Malik ibn Dinar
  translit: Mālik ibn Dīnār
died: about 130
prominence: 3
fields:
  - ascetic
regions:
  - iraq
aliases:
  kunya:
    - أبو يحيى
  nisba:
    - البصري
ids:
  tdv: malik-b-dinar
sources:
  - work: taqrib
    at: "6435"
    for:
      - name
  - work: tdv
    at: malik-b-dinar
    for:
      - name
review:
  status: model-labelled
