id: muhammad-al-sibai
name:
  ar: محمد السباعي
  en: Muhammad al-Siba'i
died: 1350
prominence: 2
fields:
  - litterateur
  - translator
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن عبد الوهاب
  nisba:
    - السباعي
sources:
  - work: kahhala
    at: 11/241
    for:
      - name
      - died
review:
  status: model-labelled
