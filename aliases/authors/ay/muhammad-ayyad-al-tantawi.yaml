id: muhammad-ayyad-al-tantawi
name:
  ar: محمد عياد الطنطاوي
  en: Muhammad Ayyad al-Tantawi
  translit: Muḥammad ʻAyyād al-Ṭanṭāwī
born: 1225
died: 1278 or 1277
prominence: 2
fields:
  - philologist
  - traveller
regions:
  - egypt
  - europe
aliases:
  full:
    - محمد عياد بن سعد بن سليمان
  nisba:
    - المرحومي
ids:
  tdv: tantavi-muhammed-ayyad
sources:
  - work: kahhala
    at: 11/100
    for:
      - name
      - born
    says:
      died: 1278
  - work: tdv
    at: tantavi-muhammed-ayyad
    for:
      - name
      - born
    says:
      died: 1277
review:
  status: model-labelled
