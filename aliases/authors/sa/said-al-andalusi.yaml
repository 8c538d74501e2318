id: said-al-andalusi
name:
  ar: صاعد الأندلسي
  en: Sa'id al-Andalusi
born: 420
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
  - work: kahhala
    at: 4/317
    for:
      - name
      - born
      - died
  - work: tdv
    at: said-el-endelusi
    for:
      - name
      - died
review:
  status: model-labelled
