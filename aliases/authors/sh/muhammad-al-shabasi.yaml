id: muhammad-al-shabasi
name:
  ar: محمد الشباسي
  en: Muhammad al-Shabasi
died: 1311
prominence: 1
fields:
  - physician
regions:
  - egypt
sources:
  - work: kahhala
    at: 10/63
    for:
      - name
      - died
review:
  status: model-labelled
