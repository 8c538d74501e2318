id: abu-al-yusr-al-inani
name:
  ar: أبو اليسر العناني
  en: Abu al-Yusr al-Inani
died: after 1095
prominence: 1
aliases:
  full:
    - محمود بن محمد
  kunya:
    - أبو اليسر
  nisba:
    - العمري
sources:
  - work: kahhala
    at: 12/198
    for:
      - name
    says:
      died: alive in 1095
  - work: hadiyya
    at: 2/416
    for:
      - name
review:
  status: model-labelled
