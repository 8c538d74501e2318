id: ibn-balban-al-farisi
name:
  ar: ابن بلبان الفارسي
  en: Ibn Balban al-Farisi
died: 739
prominence: 2
aliases:
  known-as:
    - ابن بلبان
    - الأمير ابن بلبان الفارسي
  full:
    - علي بن بلبان
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - الفارسي
    - الحنفي
ids:
  shamela: 730
  openiti: 0739CalaDinIbnBalban
  wikidata: Q124616148
  tdv: ibn-balaban
note: He rearranged Sahih Ibn Hibban by subject, as al-Ihsan, which is recorded as an edition of that book.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
