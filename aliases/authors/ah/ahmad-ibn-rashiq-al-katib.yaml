id: ahmad-ibn-rashiq-al-katib
name:
  ar: أحمد بن رشيق الكاتب
  en: Ahmad ibn Rashiq al-Katib
died: about 442
prominence: 1
fields:
  - litterateur
  - statesman
regions:
  - andalus
aliases:
  full:
    - أحمد بن رشيق
  kunya:
    - أبو العباس
  nisba:
    - الأندلسي
sources:
  - work: kahhala
    at: 1/222
    for:
      - name
    says:
      died: 442
review:
  status: model-labelled
