id: abu-bakr-al-rudhbari
name:
  ar: أبو بكر الروذباري
  en: Abu Bakr al-Rudhbari
died: after 469
prominence: 1
fields:
  - reciter
regions:
  - khurasan
aliases:
  full:
    - محمد بن أحمد بن الهيثم
  kunya:
    - أبو بكر
  nisba:
    - الروذباري
    - البلخي
sources:
  - work: kahhala
    at: 9/27
    for:
      - name
    says:
      died: alive in 469
review:
  status: model-labelled
