id: abu-hamid-al-kharzanji
name:
  ar: أبو حامد الخارزنجي
  en: Abu Hamid al-Kharzanji
  translit: Abū Ḥāmid al-Khārzanjī
died: 348
prominence: 2
fields:
  - philologist
regions:
  - khurasan
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - البشتي
ids:
  tdv: busti--alim
sources:
  - work: kahhala
    at: 2/85
    for:
      - name
      - died
  - work: hadiyya
    at: 1/63
    for:
      - name
      - died
  - work: tdv
    at: busti--alim
    for:
      - name
      - died
review:
  status: model-labelled
