id: ismail-al-kalanbawi
name:
  ar: إسماعيل الكلنبوي
  en: Isma'il al-Kalanbawi
died: 1205
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Gelenbevî
review:
  status: model-labelled
