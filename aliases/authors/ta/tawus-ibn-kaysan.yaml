id: tawus-ibn-kaysan
name:
  ar: طاوس بن كيسان
  en: Tawus ibn Kaysan
  translit: Ṭāwūs ibn Kaysān
died: 106
prominence: 3
regions:
  - yemen
teachers:
  - ibn-abbas
aliases:
  known-as:
    - طاوس
  kunya:
    - أبو عبد الرحمن
  nisba:
    - اليماني
ids:
  tdv: tavus-b-keysan
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
