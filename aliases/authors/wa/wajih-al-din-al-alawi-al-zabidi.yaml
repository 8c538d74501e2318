id: wajih-al-din-al-alawi-al-zabidi
name:
  ar: وجيه الدين العلوي الزبيدي
  en: Wajih al-Din al-Alawi al-Zabidi
  translit: Wajīh al-Dīn al-ʻAlawī al-Zabīdī
died: 920
prominence: 1
regions:
  - yemen
aliases:
  full:
    - عبد الرحمن بن إبراهيم بن إسماعيل
sources:
  - work: kahhala
    at: 5/112
    for:
      - name
      - died
  - work: hadiyya
    at: 1/544
    for:
      - name
      - died
review:
  status: model-labelled
