id: asad-ibn-yusuf-al-sayrafi
name:
  ar: أسعد بن يوسف الصيرفي
  en: As'ad ibn Yusuf al-Sayrafi
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - أسعد بن يوسف بن علي
  laqab:
    - مجد الدين
  nisba:
    - الصيرفي
    - البخاري
sources:
  - work: kahhala
    at: 2/251
    for:
      - name
    says:
      died: 1088
review:
  status: model-labelled
