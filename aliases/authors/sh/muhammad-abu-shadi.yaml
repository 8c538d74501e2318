id: muhammad-abu-shadi
name:
  ar: محمد أبو شادي
  en: Muhammad Abu Shadi
born: 1281
died: 1343
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد بن مصطفى بن محمد بن محمد بن سعد
  nisba:
    - الدسوقي
    - الحسيني
sources:
  - work: kahhala
    at: 12/35
    for:
      - name
      - born
      - died
review:
  status: model-labelled
