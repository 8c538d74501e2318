id: abu-said-ibn-lubb
name:
  ar: أبو سعيد ابن لب
  en: Abu Sa'id Ibn Lubb
  translit: Abū Saʻīd Ibn Lubb
born: 701
died: 782
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  known-as:
    - ابن لب
  full:
    - فرج بن قاسم بن أحمد
  nisba:
    - الغرناطي
ids:
  tdv: ibn-lub
sources:
  - work: kahhala
    at: 8/58
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/816
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-lub
    for:
      - name
      - born
      - died
review:
  status: model-labelled
