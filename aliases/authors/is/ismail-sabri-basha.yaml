id: ismail-sabri-basha
name:
  ar: إسماعيل صبري باشا
  en: Isma'il Sabri Basha
  translit: Ismāʻīl Ṣabrī Bāshā
died: 1341
prominence: 2
fields:
  - poet
regions:
  - egypt
ids:
  openiti: 1341IsmacilSabri
sources:
  - work: openiti
    at: 1341IsmacilSabri
    for:
      - name
      - died
review:
  status: model-labelled
