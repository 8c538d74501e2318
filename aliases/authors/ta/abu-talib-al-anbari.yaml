id: abu-talib-al-anbari
name:
  ar: أبو طالب الأنباري
  en: Abu Talib al-Anbari
  translit: Abū Ṭālib al-Anbārī
died: 356
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبيد الله بن أحمد بن يعقوب
sources:
  - work: kahhala
    at: 6/237
    for:
      - name
      - died
  - work: hadiyya
    at: 1/647
    for:
      - name
      - died
review:
  status: model-labelled
