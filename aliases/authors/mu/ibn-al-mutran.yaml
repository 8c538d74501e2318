id: ibn-al-mutran
name:
  ar: ابن المطران
  en: Ibn al-Mutran
  translit: Ibn al-Muṭrān
died: 587
prominence: 2
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - أسعد بن إلياس بن جرجس
  laqab:
    - موفق الدين
  nisba:
    - الدمشقي
ids:
  openiti: 0587MuwaffaqDinIbnMutran
  tdv: ibnul-mitran
sources:
  - work: kahhala
    at: 2/245
    for:
      - name
      - died
  - work: hadiyya
    at: 1/204
    for:
      - name
      - died
  - work: openiti
    at: 0587MuwaffaqDinIbnMutran
    for:
      - name
      - died
  - work: tdv
    at: ibnul-mitran
    for:
      - name
      - died
review:
  status: model-labelled
