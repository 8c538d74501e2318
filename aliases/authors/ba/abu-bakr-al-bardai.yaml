id: abu-bakr-al-bardai
name:
  ar: أبو بكر البردعي
  en: Abu Bakr al-Barda'i
died: after 340
prominence: 1
fields:
  - jurist
  - theologian
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله
  kunya:
    - أبو بكر
  nisba:
    - البردعي
sources:
  - work: kahhala
    at: 10/202
    for:
      - name
    says:
      died: alive in 340
  - work: hadiyya
    at: 2/40
    for:
      - name
    says:
      died: 340
review:
  status: model-labelled
