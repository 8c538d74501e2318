id: ubayd-allah-al-mubarakfuri
name:
  ar: عبيد الله المباركفوري
  en: Ubayd Allah al-Mubarakfuri
born: 1327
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
  - work: takmila
    at: "368"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
