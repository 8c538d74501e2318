id: al-rudaki
name:
  ar: الرودكي
  en: al-Rudaki
  translit: al-Rūdakī
died: 329
prominence: 4
fields:
  - poet
regions:
  - central-asia
aliases:
  full:
    - جعفر بن محمد
  nisba:
    - السمرقندي
ids:
  tdv: rudeki
sources:
  - work: tdv
    at: rudeki
    for:
      - name
      - died
review:
  status: model-labelled
