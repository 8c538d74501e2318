id: shaykh-al-sharaf-al-ubaydali
name:
  ar: شيخ الشرف العبيدلي
  en: Shaykh al-Sharaf al-Ubaydali
died: 435 or 437
prominence: 2
fields:
  - genealogist
regions:
  - iraq
aliases:
  known-as:
    - شيخ الشرف
  full:
    - محمد بن محمد بن علي
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 11/246
    for:
      - name
    says:
      died: 437
review:
  status: model-labelled
