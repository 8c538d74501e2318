id: ubayd-allah-ibn-muhammad-al-azdi
name:
  ar: عبيد الله بن محمد الأزدي
  en: Ubayd Allah ibn Muhammad al-Azdi
died: 348
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - عبيد الله بن محمد بن جعفر بن محمد بن عبد الله
  kunya:
    - أبو القاسم
  nisba:
    - الأزدي
sources:
  - work: kahhala
    at: 6/244
    for:
      - name
      - died
  - work: hadiyya
    at: 1/646
    for:
      - name
      - died
review:
  status: model-labelled
