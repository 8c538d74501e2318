id: ahmad-ibn-abd-al-rahman-al-naib
name:
  ar: أحمد بن عبد الرحمن النائب
  en: Ahmad ibn Abd al-Rahman al-Na'ib
died: 1155
prominence: 1
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - أحمد بن عبد الرحمن بن أحمد
  nisba:
    - الأوسي
    - الأنصاري
sources:
  - work: kahhala
    at: 1/264
    for:
      - name
      - died
  - work: hadiyya
    at: 1/173
    for:
      - name
      - died
review:
  status: model-labelled
