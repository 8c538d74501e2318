id: muhammad-farid-wajdi
name:
  ar: محمد فريد وجدي
  en: Muhammad Farid Wajdi
  translit: Muḥammad Farīd Wajdī
died: 1373
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد فريد بن مصطفى
sources:
  - work: kahhala
    at: 11/126
    for:
      - name
      - died
review:
  status: model-labelled
