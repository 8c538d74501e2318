id: al-hadi-ila-al-haqq
name:
  ar: الهادي إلى الحق
  en: al-Hadi ila al-Haqq
  translit: al-Hādī ilá al-Ḥaqq
born: 245
died: 298
prominence: 3
school: zaydi
tradition: zaydi
theology: zaydi
fields:
  - jurist
  - theologian
  - statesman
regions:
  - yemen
aliases:
  known-as:
    - الهادي يحيى بن الحسين
  full:
    - يحيى بن الحسين بن القاسم
  kunya:
    - أبو الحسين
  laqab:
    - الهادي إلى الحق
  nisba:
    - الرسي
    - الزيدي
ids:
  tdv: hadi-ilelhak-yahya-b-huseyin
sources:
  - work: kahhala
    at: 13/191
    for:
      - name
      - died
    says:
      born: 220
  - work: hadiyya
    at: 2/517
    for:
      - died
      - school
  - work: tdv
    at: hadi-ilelhak-yahya-b-huseyin
    for:
      - name
      - born
      - died
review:
  status: model-labelled
