id: abd-al-samad-bakathir
name:
  ar: عبد الصمد باكثير
  en: Abd al-Samad Bakathir
died: 1025
prominence: 1
fields:
  - poet
regions:
  - yemen
aliases:
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 5/235
    for:
      - name
      - died
  - work: hadiyya
    at: 1/574
    for:
      - name
      - died
review:
  status: model-labelled
