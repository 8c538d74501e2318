id: ismail-ibn-al-sania
name:
  ar: إسماعيل ابن الصنيعة
  en: Isma'il Ibn al-Sani'a
died: 700
prominence: 1
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن هبة الله بن علي
  laqab:
    - عز الدين
sources:
  - work: kahhala
    at: 2/299
    for:
      - name
      - died
review:
  status: model-labelled
