id: al-khassaf
name:
  ar: الخصاف
  en: al-Khassaf
born: 181
died: 261
prominence: 2
school: hanafi
aliases:
  full:
    - أحمد بن عمر بن مهير
  kunya:
    - أبو بكر
  nisba:
    - الخصاف
    - الشيباني
    - الحنفي
ids:
  shamela: 1417
  tdv: hassaf
sources:
  - work: kahhala
    at: 2/35
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/49
    for:
      - name
      - died
      - school
  - work: tdv
    at: hassaf
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
