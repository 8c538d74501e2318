id: al-khassaf
name:
  ar: الخصاف
  en: al-Khassaf
died: 261
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
