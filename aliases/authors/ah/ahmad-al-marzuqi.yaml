id: ahmad-al-marzuqi
name:
  ar: أحمد المرزوقي
  en: Ahmad al-Marzuqi
died: after 1258
prominence: 2
school: maliki
aliases:
  full:
    - أحمد بن محمد بن رمضان
  kunya:
    - أبو الفوز
  nisba:
    - المرزوقي
    - المكي
    - المالكي
sources:
  - work: kahhala
    at: 2/102
    for:
      - name
      - school
    says:
      died: alive in 1281
  - work: hadiyya
    at: 1/188
    for:
      - name
review:
  status: model-labelled
