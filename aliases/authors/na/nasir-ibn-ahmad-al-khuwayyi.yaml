id: nasir-ibn-ahmad-al-khuwayyi
name:
  ar: ناصر بن أحمد الخويي
  en: Nasir ibn Ahmad al-Khuwayyi
born: 466
died: 507
prominence: 1
fields:
  - grammarian
regions:
  - iran
aliases:
  full:
    - ناصر بن أحمد بن بكر
  kunya:
    - أبو القاسم
  nisba:
    - الخويي
sources:
  - work: kahhala
    at: 13/67
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/488
    for:
      - name
      - died
review:
  status: model-labelled
