id: sammuyah
name:
  ar: سمويه
  en: Sammuyah
  translit: Sammūyah
died: 267
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - إسماعيل بن عبد الله بن مسعود
  kunya:
    - أبو بشر
  nisba:
    - العبدي
    - الأصبهاني
sources:
  - work: kahhala
    at: 2/278
    for:
      - name
      - died
  - work: hadiyya
    at: 1/207
    for:
      - name
      - died
review:
  status: model-labelled
