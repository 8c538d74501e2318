id: malik-ibn-dinar
name:
  ar: مالك بن دينار
  en: Malik ibn Dinar
  translit: Mālik ibn Dīnār
died: about 130
prominence: 3
regions:
  - iraq
aliases:
  kunya:
    - أبو يحيى
  nisba:
    - البصري
ids:
  tdv: malik-b-dinar
review:
  status: model-labelled
