id: ahmad-al-marzuqi
name:
  ar: أحمد المرزوقي
  en: Ahmad al-Marzuqi
died: after 1258
prominence: 2
aliases:
  full:
    - أحمد بن محمد بن رمضان
  kunya:
    - أبو الفوز
  nisba:
    - المرزوقي
    - المكي
    - المالكي
review:
  status: model-labelled
