id: al-husayn-ibn-muhammad-al-khali
name:
  ar: الحسين بن محمد الخالع
  en: al-Husayn ibn Muhammad al-Khali
  translit: al-Ḥusayn ibn Muḥammad al-Khāliʻ
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - الحسين بن محمد بن جعفر
sources:
  - work: kahhala
    at: 4/46
    for:
      - name
    says:
      died: 388
  - work: hadiyya
    at: 1/306
    for:
      - name
    says:
      died: 380
review:
  status: model-labelled
