id: abd-al-rahman-al-miknasi-al-katib
name:
  ar: عبد الرحمن المكناسي الكاتب
  en: Abd al-Rahman al-Miknasi al-Katib
died: 571
prominence: 1
fields:
  - litterateur
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن محمد بن محمد
  kunya:
    - أبو محمد
  nisba:
    - السلمي
    - الأندلسي
sources:
  - work: kahhala
    at: 5/187
    for:
      - name
      - died
review:
  status: model-labelled
