id: abu-nasr-al-manazi
name:
  ar: أبو نصر المنازي
  en: Abu Nasr al-Manazi
died: 437
prominence: 1
fields:
  - poet
  - statesman
regions:
  - jazira
aliases:
  full:
    - أحمد بن يوسف
  kunya:
    - أبو نصر
  nisba:
    - السليكي
    - المنازي
sources:
  - work: kahhala
    at: 2/211
    for:
      - name
      - died
  - work: hadiyya
    at: 1/75
    for:
      - name
      - died
review:
  status: model-labelled
