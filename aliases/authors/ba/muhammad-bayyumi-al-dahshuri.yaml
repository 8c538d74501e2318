id: muhammad-bayyumi-al-dahshuri
name:
  ar: محمد بيومي الدهشوري
  en: Muhammad Bayyumi al-Dahshuri
died: 1268
prominence: 1
fields:
  - mathematician
  - translator
regions:
  - egypt
aliases:
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 9/124
    for:
      - name
      - died
review:
  status: model-labelled
