id: ahmad-al-shaddadi
name:
  ar: أحمد الشدادي
  en: Ahmad al-Shaddadi
died: 1146
prominence: 1
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - أحمد بن أحمد بن محمد
  kunya:
    - أبو العباس
  nisba:
    - الحسني
    - الإدريسي
sources:
  - work: kahhala
    at: 1/154
    for:
      - name
      - died
review:
  status: model-labelled
