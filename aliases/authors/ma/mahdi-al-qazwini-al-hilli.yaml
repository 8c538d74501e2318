id: mahdi-al-qazwini-al-hilli
name:
  ar: مهدي القزويني الحلي
  en: Mahdi al-Qazwini al-Hilli
  translit: Mahdī al-Qazwīnī al-Ḥillī
born: 1222
died: 1300
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - مهدي بن الحسن بن أحمد
  laqab:
    - معز الدين
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 12/56
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 13/26
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/485
    for:
      - name
    says:
      born: 1212
      died: 1301
review:
  status: model-labelled
