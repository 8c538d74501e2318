id: ibn-al-fahham
name:
  ar: ابن الفحام
  en: Ibn al-Fahham
died: 516
prominence: 2
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن عتيق بن خلف
  kunya:
    - أبو القاسم
  nisba:
    - الصقلي
    - القرشي
ids:
  shamela: 2395
  tdv: ibnul-fahham
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
