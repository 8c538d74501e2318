id: ibn-jabir-al-miknasi
name:
  ar: ابن جابر المكناسي
  en: Ibn Jabir al-Miknasi
died: 827
prominence: 1
fields:
  - poet
regions:
  - morocco
aliases:
  full:
    - محمد بن يحيى بن محمد بن يحيى بن جابر
  kunya:
    - أبو عبد الله
  nisba:
    - الغساني
    - المكناسي
sources:
  - work: kahhala
    at: 12/110
    for:
      - name
      - died
review:
  status: model-labelled
