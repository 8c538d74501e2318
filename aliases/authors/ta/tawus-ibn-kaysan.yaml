id: tawus-ibn-kaysan
name:
  ar: طاوس بن كيسان
  en: Tawus ibn Kaysan
  translit: Ṭāwūs ibn Kaysān
died: 106
prominence: 3
fields:
  - jurist
  - traditionist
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
  - work: taqrib
    at: "3009"
    for:
      - name
      - died
  - work: tdv
    at: tavus-b-keysan
    for:
      - died
      - teachers
review:
  status: model-labelled
