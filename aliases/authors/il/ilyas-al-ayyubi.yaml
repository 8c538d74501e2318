id: ilyas-al-ayyubi
name:
  ar: إلياس الأيوبي
  en: Ilyas al-Ayyubi
  translit: Ilyās al-Ayyūbī
died: 1346
prominence: 1
fields:
  - historian
regions:
  - egypt
ids:
  openiti: 1346IlyasAyyubi
sources:
  - work: openiti
    at: 1346IlyasAyyubi
    for:
      - name
      - died
review:
  status: model-labelled
