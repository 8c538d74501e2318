id: abu-al-hasan-al-sughayyir
name:
  ar: أبو الحسن الصغير
  en: Abu al-Hasan al-Sughayyir
died: 719
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - علي بن محمد بن عبد الحق
  kunya:
    - أبو الحسن
  nisba:
    - الزرويلي
sources:
  - work: kahhala
    at: 7/207
    for:
      - name
      - died
review:
  status: model-labelled
