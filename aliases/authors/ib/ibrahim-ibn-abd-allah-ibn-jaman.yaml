id: ibrahim-ibn-abd-allah-ibn-jaman
name:
  ar: إبراهيم بن عبد الله ابن جعمان
  en: Ibrahim ibn Abd Allah Ibn Ja'man
died: 1083
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن عبد الله بن إبراهيم بن أبي القاسم بن إسحاق
  nisba:
    - اليمني
    - الزبيدي
sources:
  - work: kahhala
    at: 1/50
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/33
    for:
      - name
      - died
      - school
review:
  status: model-labelled
