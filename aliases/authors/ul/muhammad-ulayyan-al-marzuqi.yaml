id: muhammad-ulayyan-al-marzuqi
name:
  ar: محمد عليان المرزوقي
  en: Muhammad Ulayyan al-Marzuqi
died: 1355
prominence: 2
school: shafii
fields:
  - philologist
  - theologian
regions:
  - egypt
aliases:
  nisba:
    - المرزوقي
sources:
  - work: kahhala
    at: 11/73
    for:
      - name
      - died
      - school
review:
  status: model-labelled
