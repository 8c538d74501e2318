id: sulayman-al-harairi
name:
  ar: سليمان الحرائري
  en: Sulayman al-Hara'iri
  translit: Sulaymān al-Ḥarāʼirī
died: about 1292
prominence: 1
fields:
  - translator
aliases:
  full:
    - سليمان بن علي
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 4/270
    for:
      - name
    says:
      died: 1292
  - work: kahhala
    at: 6/233
    for:
      - name
    says:
      died: 1287
review:
  status: model-labelled
