id: izz-al-din-al-zanjani
name:
  ar: عز الدين الزنجاني
  en: Izz al-Din al-Zanjani
died: about 655
prominence: 2
aliases:
  known-as:
    - الزنجاني
  full:
    - عبد الوهاب بن إبراهيم
  laqab:
    - عز الدين
  nisba:
    - الزنجاني
    - الخزرجي
ids:
  viaf: "3308154329459426970006"
  tdv: zencani-izzeddin
sources:
  - work: kahhala
    at: 6/216
    for:
      - name
    says:
      died: 660
  - work: tdv
    at: zencani-izzeddin
    for:
      - name
review:
  status: model-labelled
