id: fityan-al-shaghuri
name:
  ar: فتيان الشاغوري
  en: Fityan al-Shaghuri
born: 530
died: 615
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - فتيان بن علي بن فتيان
  laqab:
    - شهاب الدين
  nisba:
    - الأسدي
    - الدمشقي
    - الشاغوري
sources:
  - work: kahhala
    at: 8/54
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/816
    for:
      - name
      - born
      - died
review:
  status: model-labelled
