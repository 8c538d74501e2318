id: ibrahim-ibn-abd-al-razzaq-al-rasani
name:
  ar: إبراهيم بن عبد الرزاق الرسعني
  en: Ibrahim ibn Abd al-Razzaq al-Ras'ani
born: 642
died: 695
prominence: 1
fields:
  - jurist
aliases:
  full:
    - إبراهيم بن عبد الرزاق
sources:
  - work: kahhala
    at: 1/47
    for:
      - name
      - born
      - died
review:
  status: model-labelled
