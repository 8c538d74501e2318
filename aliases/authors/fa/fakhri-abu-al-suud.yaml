id: fakhri-abu-al-suud
name:
  ar: فخري أبو السعود
  en: Fakhri Abu al-Su'ud
died: 1359
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - egypt
sources:
  - work: kahhala
    at: 8/56
    for:
      - name
      - died
review:
  status: model-labelled
