id: muhammad-basha-al-makhzumi
name:
  ar: محمد باشا المخزومي
  en: Muhammad Basha al-Makhzumi
born: 1285
died: 1348
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  nisba:
    - المخزومي
sources:
  - work: kahhala
    at: 9/192
    for:
      - name
      - born
      - died
review:
  status: model-labelled
