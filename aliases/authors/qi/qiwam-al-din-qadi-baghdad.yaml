id: qiwam-al-din-qadi-baghdad
name:
  ar: قوام الدين قاضي بغداد
  en: Qiwam al-Din Qadi Baghdad
died: 922
prominence: 1
school: hanafi
fields:
  - theologian
regions:
  - iran
  - anatolia
aliases:
  full:
    - يوسف بن حسن
  laqab:
    - قوام الدين
  nisba:
    - الحسيني
    - الشيرازي
    - الرومي
sources:
  - work: kahhala
    at: 13/290
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/563
    for:
      - name
      - died
      - school
review:
  status: model-labelled
