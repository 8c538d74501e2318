id: ibrahim-ibn-abd-al-aziz-al-ruayni
name:
  ar: إبراهيم بن عبد العزيز الرعيني
  en: Ibrahim ibn Abd al-Aziz al-Ru'ayni
born: 614
died: 687
prominence: 1
school: maliki
fields:
  - traditionist
regions:
  - andalus
  - syria
aliases:
  full:
    - إبراهيم بن عبد العزيز بن يحيى
  kunya:
    - أبو إسحاق
  nisba:
    - الرعيني
    - الأندلسي
sources:
  - work: kahhala
    at: 1/48
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
