id: sati-al-husri
name:
  ar: ساطع الحصري
  en: Sati al-Husri
died: 1388
prominence: 2
regions:
  - iraq
  - syria
ids:
  openiti: 1388SaticHusri
review:
  status: model-labelled
