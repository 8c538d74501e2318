id: taha-husayn
name:
  ar: طه حسين
  en: Taha Husayn
died: 1393
prominence: 5
aliases:
  full:
    - طه بن حسين بن علي
  epithet:
    - عميد الأدب العربي
review:
  status: model-labelled
