id: muhammad-ibn-salama-al-rashidi
name:
  ar: محمد بن سلامة الرشيدي
  en: Muhammad ibn Salama al-Rashidi
  translit: Muḥammad ibn Salāmah al-Rashīdī
died: after 1300
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - محمد بن سلامة بن عبد الخالق
  nisba:
    - الجمل
sources:
  - work: kahhala
    at: 10/44
    for:
      - name
    says:
      died: alive in 1300
review:
  status: model-labelled
