id: said-al-andalusi
name:
  ar: صاعد الأندلسي
  en: Sa'id al-Andalusi
died: 462
prominence: 2
aliases:
  full:
    - صاعد بن أحمد بن عبد الرحمن
  kunya:
    - أبو القاسم
  nisba:
    - الأندلسي
    - الطليطلي
    - التغلبي
ids:
  tdv: said-el-endelusi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
