id: al-qasim-ibn-man
name:
  ar: القاسم بن معن
  en: al-Qasim ibn Ma'n
  translit: al-Qāsim ibn Maʻn
died: 175
prominence: 1
fields:
  - jurist
  - philologist
regions:
  - iraq
aliases:
  full:
    - القاسم بن معن بن عبد الرحمن
  kunya:
    - أبو عبد الله
  nisba:
    - المسعودي
    - الهذلي
    - الكوفي
sources:
  - work: kahhala
    at: 8/126
    for:
      - name
      - died
  - work: hadiyya
    at: 1/825
    for:
      - name
      - died
review:
  status: model-labelled
