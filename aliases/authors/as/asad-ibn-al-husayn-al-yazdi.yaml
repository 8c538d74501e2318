id: asad-ibn-al-husayn-al-yazdi
name:
  ar: أسعد بن الحسين اليزدي
  en: As'ad ibn al-Husayn al-Yazdi
died: after 580
prominence: 1
fields:
  - reciter
regions:
  - iran
aliases:
  full:
    - أسعد بن الحسين بن سعد بن علي بن بندار
  kunya:
    - أبو ذر
  nisba:
    - اليزدي
sources:
  - work: kahhala
    at: 2/246
    for:
      - name
      - died
review:
  status: model-labelled
