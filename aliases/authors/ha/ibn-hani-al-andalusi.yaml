id: ibn-hani-al-andalusi
name:
  ar: ابن هانئ الأندلسي
  en: Ibn Hani al-Andalusi
died: 362
prominence: 2
aliases:
  full:
    - محمد بن هانئ
  kunya:
    - أبو القاسم
  nisba:
    - الأندلسي
    - الأزدي
  epithet:
    - متنبي الغرب
ids:
  tdv: ibn-hani
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
