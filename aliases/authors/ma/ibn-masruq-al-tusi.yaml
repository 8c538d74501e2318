id: ibn-masruq-al-tusi
name:
  ar: ابن مسروق الطوسي
  en: Ibn Masruq al-Tusi
  translit: Ibn Masrūq al-Ṭūsī
died: 298 or 299
prominence: 2
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن مسروق
  kunya:
    - أبو العباس
ids:
  tdv: ahmed-b-muhammed-b-mesruk
sources:
  - work: kahhala
    at: 2/175
    for:
      - name
    says:
      died: 298
  - work: hadiyya
    at: 1/55
    for:
      - name
    says:
      died: 299
  - work: tdv
    at: ahmed-b-muhammed-b-mesruk
    for:
      - name
    says:
      died: 298
review:
  status: model-labelled
