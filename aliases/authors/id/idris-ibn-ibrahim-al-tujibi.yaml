id: idris-ibn-ibrahim-al-tujibi
name:
  ar: إدريس بن إبراهيم التجيبي
  en: Idris ibn Ibrahim al-Tujibi
died: 606
prominence: 1
regions:
  - andalus
aliases:
  full:
    - إدريس بن إبراهيم بن عبد الرحمن
  kunya:
    - أبو يحيى
  nisba:
    - التجيبي
    - المرسي
sources:
  - work: kahhala
    at: 2/216
    for:
      - name
      - died
review:
  status: model-labelled
