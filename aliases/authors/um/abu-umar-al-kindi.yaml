id: abu-umar-al-kindi
name:
  ar: أبو عمر الكندي
  en: Abu Umar al-Kindi
born: 283
died: about 350
prominence: 2
aliases:
  full:
    - محمد بن يوسف بن يعقوب
  kunya:
    - أبو عمر
  nisba:
    - الكندي
    - المصري
    - التجيبي
ids:
  shamela: 1011
  openiti: 0350MuhammadKindi
  wikidata: Q12178132
  tdv: kindi-muhammed-b-yusuf
sources:
  - work: kahhala
    at: 12/142
    for:
      - name
      - born
    says:
      died: 350
  - work: hadiyya
    at: 2/46
    for:
      - name
    says:
      died: 358
  - work: zirikli
    at: أبو عمر الكندي
    for:
      - name
      - born
    says:
      died: after 355
  - work: tdv
    at: kindi-muhammed-b-yusuf
    for:
      - name
review:
  status: model-labelled
