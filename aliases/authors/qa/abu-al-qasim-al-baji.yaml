id: abu-al-qasim-al-baji
name:
  ar: أبو القاسم الباجي
  en: Abu al-Qasim al-Baji
died: 493
prominence: 1
fields:
  - theologian
  - legal-theorist
regions:
  - andalus
aliases:
  full:
    - أحمد بن سليمان بن خلف بن سعد بن أيوب
  kunya:
    - أبو القاسم
  nisba:
    - الباجي
    - التجيبي
    - الأندلسي
sources:
  - work: kahhala
    at: 1/237
    for:
      - name
      - died
  - work: hadiyya
    at: 1/81
    for:
      - name
      - died
review:
  status: model-labelled
