id: ghadanfar-al-tabrizi
name:
  ar: غضنفر التبريزي
  en: Ghadanfar al-Tabrizi
died: 7th century
prominence: 1
fields:
  - physician
aliases:
  full:
    - إبراهيم بن محمد
  kunya:
    - أبو إسحاق
  laqab:
    - فخر الدين
ids:
  tdv: gazanfer-et-tebrizi
sources:
  - work: tdv
    at: gazanfer-et-tebrizi
    for:
      - name
    says:
      died: 678
review:
  status: model-labelled
