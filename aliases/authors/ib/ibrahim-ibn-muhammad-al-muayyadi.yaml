id: ibrahim-ibn-muhammad-al-muayyadi
name:
  ar: إبراهيم بن محمد المؤيدي
  en: Ibrahim ibn Muhammad al-Mu'ayyadi
died: 1083
prominence: 1
tradition: zaydi
fields:
  - legal-theorist
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن محمد بن أحمد بن عز الدين بن علي
  nisba:
    - المؤيدي
    - اليمني
    - الصعدي
sources:
  - work: kahhala
    at: 1/85
    for:
      - name
      - died
review:
  status: model-labelled
