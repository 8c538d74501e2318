id: ibn-al-bitriq-al-hilli
name:
  ar: ابن البطريق الحلي
  en: Ibn al-Bitriq al-Hilli
born: 523
died: 600
prominence: 2
tradition: twelver
fields:
  - theologian
  - traditionist
regions:
  - iraq
aliases:
  full:
    - يحيى بن الحسن بن الحسين بن علي بن محمد
  kunya:
    - أبو الحسين
  laqab:
    - شمس الدين
  nisba:
    - الأسدي
    - الحلي
sources:
  - work: kahhala
    at: 13/190
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/522
    for:
      - name
    says:
      died: about 605
review:
  status: model-labelled
