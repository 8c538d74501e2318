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
  - work: kahhala
    at: 12/88
    for:
      - name
      - died
  - work: hadiyya
    at: 2/47
    for:
      - name
      - died
  - work: tdv
    at: ibn-hani
    for:
      - died
review:
  status: model-labelled
