id: ibrahim-ibn-ahmad-al-rubai
name:
  ar: إبراهيم بن أحمد الرباعي
  en: Ibrahim ibn Ahmad al-Ruba'i
prominence: 1
school: zahiri
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن أحمد بن الحسن
  kunya:
    - أبو إسحاق
  nisba:
    - الرباعي
sources:
  - work: kahhala
    at: 1/4
    for:
      - name
  - work: hadiyya
    at: 1/6
    for:
      - name
    says:
      died: 370
review:
  status: model-labelled
