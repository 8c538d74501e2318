id: abu-al-yusr-al-bazdawi
name:
  ar: أبو اليسر البزدوي
  en: Abu al-Yusr al-Bazdawi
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
