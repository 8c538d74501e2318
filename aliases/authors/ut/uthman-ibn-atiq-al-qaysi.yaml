id: uthman-ibn-atiq-al-qaysi
name:
  ar: عثمان بن عتيق القيسي
  en: Uthman ibn Atiq al-Qaysi
born: 600
died: 659
prominence: 1
fields:
  - poet
regions:
  - ifriqiya
aliases:
  full:
    - عثمان بن عتيق بن عثمان
  kunya:
    - أبو عمرو
  nisba:
    - القيسي
sources:
  - work: kahhala
    at: 6/261
    for:
      - name
      - born
      - died
review:
  status: model-labelled
