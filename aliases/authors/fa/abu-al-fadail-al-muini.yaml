id: abu-al-fadail-al-muini
name:
  ar: أبو الفضائل المعيني
  en: Abu al-Fada'il al-Mu'ini
died: 6th century
prominence: 1
fields:
  - exegete
aliases:
  full:
    - محمد بن الحسين
  kunya:
    - أبو الفضائل
  nisba:
    - المعيني
sources:
  - work: kahhala
    at: 9/261
    for:
      - name
    says:
      died: 584
  - work: hadiyya
    at: 2/102
    for:
      - name
    says:
      died: about 584
review:
  status: model-labelled
