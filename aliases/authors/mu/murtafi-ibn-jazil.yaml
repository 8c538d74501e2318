id: murtafi-ibn-jazil
name:
  ar: مرتفع بن جزيل
  en: Murtafi ibn Jazil
died: after 647
prominence: 1
fields:
  - reciter
regions:
  - syria
aliases:
  laqab:
    - سعد الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/217
    for:
      - name
    says:
      died: alive in 647
  - work: hadiyya
    at: 2/425
    for:
      - name
      - died
review:
  status: model-labelled
