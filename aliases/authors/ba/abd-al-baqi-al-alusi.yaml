id: abd-al-baqi-al-alusi
name:
  ar: عبد الباقي الآلوسي
  en: Abd al-Baqi al-Alusi
  translit: ʻAbd al-Bāqī al-Ālūsī
born: 1250
died: 1298 or 1296
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الباقي بن محمود بن عبد الله
  laqab:
    - سعد الدين
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 5/75
    for:
      - name
      - born
    says:
      died: 1298
  - work: hadiyya
    at: 1/497
    for:
      - name
      - born
    says:
      died: 1296
review:
  status: model-labelled
