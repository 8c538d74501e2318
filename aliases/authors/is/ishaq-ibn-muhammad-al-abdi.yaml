id: ishaq-ibn-muhammad-al-abdi
name:
  ar: إسحاق بن محمد العبدي
  en: Ishaq ibn Muhammad al-Abdi
born: 1050
died: 1115
prominence: 1
fields:
  - theologian
regions:
  - yemen
aliases:
  full:
    - إسحاق بن محمد بن قاسم
  nisba:
    - العبدي
    - اليمني
    - الصعدي
sources:
  - work: kahhala
    at: 2/237
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/201
    for:
      - name
      - died
review:
  status: model-labelled
