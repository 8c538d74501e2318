id: al-arabi-al-darqawi
name:
  ar: العربي الدرقاوي
  en: al-Arabi al-Darqawi
died: 1239
prominence: 2
regions:
  - morocco
aliases:
  full:
    - العربي بن أحمد بن الحسين
ids:
  tdv: derkavi
sources:
  - work: kahhala
    at: 10/288
    for:
      - name
      - died
  - work: kahhala
    at: 6/276
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 2/361
    for:
      - name
      - died
  - work: tdv
    at: derkavi
    for:
      - died
review:
  status: model-labelled
