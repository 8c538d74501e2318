id: ibn-fathun
name:
  ar: ابن فتحون
  en: Ibn Fathun
died: 520
prominence: 2
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - محمد بن خلف بن سليمان
  kunya:
    - أبو بكر
  nisba:
    - المرسي
sources:
  - work: kahhala
    at: 9/284
    for:
      - name
      - died
  - work: hadiyya
    at: 2/84
    for:
      - name
      - died
review:
  status: model-labelled
