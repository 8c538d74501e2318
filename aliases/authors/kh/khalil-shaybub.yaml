id: khalil-shaybub
name:
  ar: خليل شيبوب
  en: Khalil Shaybub
  translit: Khalīl Shaybūb
died: 1370
prominence: 1
fields:
  - poet
regions:
  - egypt
ids:
  openiti: 1370KhalilShaybub
sources:
  - work: openiti
    at: 1370KhalilShaybub
    for:
      - name
      - died
review:
  status: model-labelled
