id: asad-khalil-daghir
name:
  ar: أسعد خليل داغر
  en: As'ad Khalil Daghir
  translit: Asʻad Khalīl Dāghir
died: 1353 or 1354
prominence: 1
fields:
  - litterateur
  - translator
regions:
  - egypt
ids:
  openiti: 1353AscadKhalilDaghir
sources:
  - work: kahhala
    at: 2/246
    for:
      - name
    says:
      died: 1354
  - work: openiti
    at: 1353AscadKhalilDaghir
    for:
      - name
    says:
      died: 1353
review:
  status: model-labelled
