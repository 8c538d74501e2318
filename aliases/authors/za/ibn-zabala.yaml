id: ibn-zabala
name:
  ar: ابن زبالة
  en: Ibn Zabala
  translit: Ibn Zabālah
died: about 200
prominence: 2
fields:
  - historian
regions:
  - hijaz
aliases:
  full:
    - محمد بن الحسن بن زبالة
  nisba:
    - المخزومي
    - المدني
ids:
  tdv: ibn-zebale
sources:
  - work: hadiyya
    at: 2/9
    for:
      - name
      - died
  - work: tdv
    at: ibn-zebale
    for:
      - name
review:
  status: model-labelled
