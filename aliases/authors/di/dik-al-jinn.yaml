id: dik-al-jinn
name:
  ar: ديك الجن
  en: Dik al-Jinn
  translit: Dīk al-Jinn
born: 161
died: 235
prominence: 3
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - عبد السلام بن رغبان بن عبد السلام
  kunya:
    - أبو محمد
  nisba:
    - الحمصي
    - الكلبي
ids:
  openiti: 0235DikJinn
  tdv: dikulcin
sources:
  - work: kahhala
    at: 5/224
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0235DikJinn
    for:
      - name
      - died
  - work: tdv
    at: dikulcin
    for:
      - name
      - born
      - died
review:
  status: model-labelled
