id: ibn-al-fahham
name:
  ar: ابن الفحام
  en: Ibn al-Fahham
born: 425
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
  - work: kahhala
    at: 5/153
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/518
    for:
      - name
      - died
    says:
      born: 422
  - work: tdv
    at: ibnul-fahham
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
