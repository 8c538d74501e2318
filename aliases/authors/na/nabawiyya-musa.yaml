id: nabawiyya-musa
name:
  ar: نبوية موسى
  en: Nabawiyya Musa
  translit: Nabawīyah Mūsá
died: 1370
prominence: 2
fields:
  - poet
regions:
  - egypt
ids:
  openiti: 1370NabawiyyaMusa
sources:
  - work: kahhala
    at: 13/75
    for:
      - name
      - died
  - work: openiti
    at: 1370NabawiyyaMusa
    for:
      - name
      - died
review:
  status: model-labelled
