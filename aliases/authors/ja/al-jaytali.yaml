id: al-jaytali
name:
  ar: الجيطالي
  en: al-Jaytali
died: 750
prominence: 2
aliases:
  full:
    - إسماعيل بن موسى
  kunya:
    - أبو طاهر
  nisba:
    - الجيطالي
    - النفوسي
ids:
  tdv: ceytali
sources:
  - work: tdv
    at: ceytali
    for:
      - name
      - died
review:
  status: model-labelled
