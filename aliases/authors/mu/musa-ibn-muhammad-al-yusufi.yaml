id: musa-ibn-muhammad-al-yusufi
name:
  ar: موسى بن محمد اليوسفي
  en: Musa ibn Muhammad al-Yusufi
  translit: Mūsá ibn Muḥammad al-Yūsufī
died: 759
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - موسى بن محمد بن يحيى
  laqab:
    - عماد الدين
ids:
  openiti: 0759Yusufi
  tdv: yusufi
sources:
  - work: kahhala
    at: 13/47
    for:
      - name
      - died
  - work: hadiyya
    at: 2/479
    for:
      - name
      - died
  - work: tdv
    at: yusufi
    for:
      - name
      - died
  - work: openiti
    at: 0759Yusufi
    for:
      - name
      - died
review:
  status: model-labelled
