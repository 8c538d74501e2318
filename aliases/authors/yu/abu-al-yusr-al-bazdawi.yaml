id: abu-al-yusr-al-bazdawi
name:
  ar: أبو اليسر البزدوي
  en: Abu al-Yusr al-Bazdawi
born: 421
died: 493
prominence: 2
school: hanafi
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمد
  laqab:
    - صدر الإسلام
ids:
  tdv: pezdevi-ebul-yusr
sources:
  - work: kahhala
    at: 11/210
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/77
    for:
      - name
      - died
      - school
  - work: tdv
    at: pezdevi-ebul-yusr
    for:
      - name
      - born
      - died
review:
  status: model-labelled
