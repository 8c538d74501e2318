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
  - work: kahhala
    at: 1/221
    for:
      - name
      - died
  - work: hadiyya
    at: 1/128
    for:
      - name
      - died
  - work: tdv
    at: ibnul-mecdi
    for:
      - name
      - died
review:
  status: model-labelled
