id: ibn-ashta
name:
  ar: ابن أشتة
  en: Ibn Ashta
  translit: Ibn Ashtah
died: 360
prominence: 2
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الله بن محمد بن أشتة
  kunya:
    - أبو بكر
  nisba:
    - الأصبهاني
ids:
  tdv: ibn-este
sources:
  - work: kahhala
    at: 10/237
    for:
      - name
      - died
  - work: hadiyya
    at: 2/47
    for:
      - name
      - died
  - work: tdv
    at: ibn-este
    for:
      - name
      - died
review:
  status: model-labelled
