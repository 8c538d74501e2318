id: husayn-khuja
name:
  ar: حسين خوجة
  en: Husayn Khuja
  translit: Ḥusayn Khūjah
died: 1145
prominence: 2
school: hanafi
fields:
  - historian
regions:
  - ifriqiya
aliases:
  full:
    - حسين بن علي بن سليمان
  kunya:
    - أبو عبد الله
ids:
  tdv: huseyin-hoca
sources:
  - work: tdv
    at: huseyin-hoca
    for:
      - name
      - died
review:
  status: model-labelled
