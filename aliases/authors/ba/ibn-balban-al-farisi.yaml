id: ibn-balban-al-farisi
name:
  ar: ابن بلبان الفارسي
  en: Ibn Balaban al-Farisi
born: 675
died: 739
prominence: 2
school: hanafi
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
  - work: kahhala
    at: 7/48
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/718
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-balaban
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
