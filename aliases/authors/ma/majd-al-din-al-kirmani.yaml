id: majd-al-din-al-kirmani
name:
  ar: مجد الدين الكرماني
  en: Majd al-Din al-Kirmani
died: about 620
prominence: 1
fields:
  - litterateur
regions:
  - iran
aliases:
  full:
    - فضل الله بن عبد الحميد
  laqab:
    - مجد الدين
  nisba:
    - الكرماني
sources:
  - work: kahhala
    at: 8/75
    for:
      - name
    says:
      died: 620
  - work: hadiyya
    at: 1/821
    for:
      - name
      - died
review:
  status: model-labelled
