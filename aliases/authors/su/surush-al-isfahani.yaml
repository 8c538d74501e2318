id: surush-al-isfahani
name:
  ar: سروش الأصفهاني
  en: Surush al-Isfahani
died: 1285
prominence: 2
fields:
  - poet
regions:
  - iran
ids:
  tdv: surus-i-isfahani
sources:
  - work: tdv
    at: surus-i-isfahani
    for:
      - name
      - died
review:
  status: model-labelled
