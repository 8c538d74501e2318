id: said-qaddura
name:
  ar: سعيد قدورة
  en: Sa'id Qaddura
died: 1066
prominence: 2
school: maliki
fields:
  - jurist
  - logician
regions:
  - maghrib
aliases:
  full:
    - سعيد بن إبراهيم
  nisba:
    - الجزائري
    - التونسي
sources:
  - work: kahhala
    at: 4/219
    for:
      - name
      - died
  - work: hadiyya
    at: 1/393
    for:
      - name
      - died
review:
  status: model-labelled
