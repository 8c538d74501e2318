id: durri-zada-mustafa
name:
  ar: دري زاده مصطفى
  en: Durri Zada Mustafa
died: 1188
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن محمد بن إلياس
  nisba:
    - الرومي
  regional:
    - Dürrîzâde Mustafa Efendi
sources:
  - work: kahhala
    at: 12/276
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/453
    for:
      - name
      - died
review:
  status: model-labelled
