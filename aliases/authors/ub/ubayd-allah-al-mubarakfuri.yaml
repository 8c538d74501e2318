id: ubayd-allah-al-mubarakfuri
name:
  ar: عبيد الله المباركفوري
  en: Ubayd Allah al-Mubarakfuri
died: 1414
prominence: 2
aliases:
  full:
    - عبيد الله بن محمد عبد السلام
  kunya:
    - أبو الحسن
  nisba:
    - المباركفوري
    - الرحماني
    - Mubarakpuri
ids:
  shamela: 1092
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
