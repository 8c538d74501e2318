id: umar-ibn-saqqaf-al-saqqaf
name:
  ar: عمر بن سقاف السقاف
  en: Umar ibn Saqqaf al-Saqqaf
born: 1154
died: 1216
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - عمر بن سقاف بن محمد بن عمر بن طه
  nisba:
    - الحسيني
    - العلوي
sources:
  - work: kahhala
    at: 7/285
    for:
      - name
      - born
      - died
review:
  status: model-labelled
