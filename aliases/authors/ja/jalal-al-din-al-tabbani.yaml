id: jalal-al-din-al-tabbani
name:
  ar: جلال الدين التباني
  en: Jalal al-Din al-Tabbani
died: 793
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - رسولا بن أحمد بن يوسف
  laqab:
    - جلال الدين
  nisba:
    - التباني
    - القاهري
sources:
  - work: kahhala
    at: 4/157
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/367
    for:
      - name
      - died
      - school
review:
  status: model-labelled
