id: muslih-al-din-al-yarhisari
name:
  ar: مصلح الدين اليارحصاري
  en: Muslih al-Din al-Yarhisari
died: 911
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن أوحد الدين
  laqab:
    - مصلح الدين
sources:
  - work: kahhala
    at: 12/243
    for:
      - name
      - died
  - work: hadiyya
    at: 2/433
    for:
      - name
      - died
      - school
review:
  status: model-labelled
