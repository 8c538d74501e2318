id: yazid-ibn-dabba
name:
  ar: يزيد بن ضبة
  en: Yazid ibn Dabba
died: about 130
prominence: 1
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - يزيد بن مقسم
  nisba:
    - الثقفي
ids:
  tdv: yezid-b-dabbe
sources:
  - work: tdv
    at: yezid-b-dabbe
    for:
      - name
review:
  status: model-labelled
