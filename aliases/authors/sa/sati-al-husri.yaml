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
  tdv: sati-el-husri
sources:
  - work: tdv
    at: sati-el-husri
    for:
      - name
review:
  status: model-labelled
