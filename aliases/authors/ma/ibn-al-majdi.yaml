id: ibn-al-majdi
name:
  ar: ابن المجدي
  en: Ibn al-Majdi
died: 850
prominence: 2
regions:
  - egypt
aliases:
  full:
    - أحمد بن رجب
ids:
  viaf: "90039483"
  tdv: ibnul-mecdi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
