id: abd-al-jabbar-al-khawlani
name:
  ar: عبد الجبار الخولاني
  en: Abd al-Jabbar al-Khawlani
died: 370
prominence: 1
regions:
  - syria
aliases:
  full:
    - عبد الجبار بن عبد الله بن محمد بن عبد الرحيم
  kunya:
    - أبو علي
  nisba:
    - الخولاني
    - الداراني
ids:
  shamela: 524
sources:
  - work: kahhala
    at: 5/81
    for:
      - name
    says:
      died: after 365
  - work: shamela
    for:
      - died
review:
  status: model-labelled
