id: abu-al-hasan-ibn-al-badhish
name:
  ar: أبو الحسن ابن الباذش
  en: Abu al-Hasan Ibn al-Badhish
  translit: Abū al-Ḥasan Ibn al-Bādhish
born: 444
died: 528
prominence: 2
fields:
  - grammarian
regions:
  - andalus
aliases:
  known-as:
    - ابن الباذش
  full:
    - علي بن أحمد بن خلف
  nisba:
    - الأنصاري
    - الغرناطي
ids:
  tdv: ibnul-bazis-ebul-hasan
sources:
  - work: kahhala
    at: 7/15
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/696
    for:
      - name
      - died
  - work: tdv
    at: ibnul-bazis-ebul-hasan
    for:
      - name
      - born
      - died
review:
  status: model-labelled
