id: ismail-al-kalanbawi
name:
  ar: إسماعيل الكلنبوي
  en: Isma'il al-Kalanbawi
died: 1205
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - إسماعيل بن مصطفى
  regional:
    - Gelenbevî
sources:
  - work: kahhala
    at: 2/296
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/222
    for:
      - name
      - died
review:
  status: model-labelled
