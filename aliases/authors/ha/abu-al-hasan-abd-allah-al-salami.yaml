id: abu-al-hasan-abd-allah-al-salami
name:
  ar: أبو الحسن عبد الله السلامي
  en: Abu al-Hasan Abd Allah al-Salami
died: 374
prominence: 1
fields:
  - historian
  - poet
regions:
  - iraq
  - central-asia
aliases:
  full:
    - عبد الله بن موسى
  kunya:
    - أبو الحسن
  nisba:
    - السلامي
sources:
  - work: kahhala
    at: 6/157
    for:
      - name
      - died
review:
  status: model-labelled
