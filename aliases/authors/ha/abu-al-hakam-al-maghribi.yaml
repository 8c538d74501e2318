id: abu-al-hakam-al-maghribi
name:
  ar: أبو الحكم المغربي
  en: Abu al-Hakam al-Maghribi
  translit: Abū al-Ḥakam al-Maghribī
born: 486
died: 549
prominence: 2
fields:
  - physician
  - poet
regions:
  - syria
aliases:
  full:
    - عبيد الله بن المظفر بن عبد الله
  nisba:
    - الباهلي
ids:
  tdv: endelusi
sources:
  - work: kahhala
    at: 6/153
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 6/246
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/648
    for:
      - name
      - born
      - died
  - work: tdv
    at: endelusi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
