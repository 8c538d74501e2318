id: abd-al-jalil-al-aqhisari
name:
  ar: عبد الجليل الآقحصاري
  en: Abd al-Jalil al-Aqhisari
died: about 980
prominence: 1
fields:
  - philologist
regions:
  - anatolia
aliases:
  full:
    - عبد الجليل بن يوسف
  nisba:
    - الآقحصاري
sources:
  - work: kahhala
    at: 5/84
    for:
      - name
    says:
      died: 980
  - work: hadiyya
    at: 1/500
    for:
      - name
      - died
review:
  status: model-labelled
