id: yahya-ibn-abi-mansur
name:
  ar: يحيى بن أبي منصور
  en: Yahya ibn Abi Mansur
  translit: Yaḥyá ibn Abī Manṣūr
died: 3rd century
prominence: 2
fields:
  - astronomer
regions:
  - iraq
aliases:
  nisba:
    - المنجم
    - الفارسي
sources:
  - work: kahhala
    at: 13/233
    for:
      - name
    says:
      died: 230
  - work: hadiyya
    at: 2/514
    for:
      - name
    says:
      died: 218
review:
  status: model-labelled
