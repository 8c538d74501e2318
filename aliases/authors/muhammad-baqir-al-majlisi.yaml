id: muhammad-baqir-al-majlisi
name:
  ar: محمد باقر المجلسي
  en: Muhammad Baqir al-Majlisi
died: 1110 or 1111
prominence: 4
aliases:
  known-as:
    - المجلسي
    - المجلسي الثاني
  full:
    - محمد باقر بن محمد تقي
  nisba:
    - المجلسي
    - الأصفهاني
review:
  status: model-labelled
