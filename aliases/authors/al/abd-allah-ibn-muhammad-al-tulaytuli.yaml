id: abd-allah-ibn-muhammad-al-tulaytuli
name:
  ar: عبد الله بن محمد الطليطلي
  en: Abd Allah ibn Muhammad al-Tulaytuli
born: 329
died: 399 or 400
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - عبد الله بن محمد بن نصر
  nisba:
    - الأموي
    - الطليطلي
sources:
  - work: kahhala
    at: 6/142
    for:
      - name
      - born
    says:
      died: 400
  - work: hadiyya
    at: 1/448
    for:
      - name
      - born
    says:
      died: 399
review:
  status: model-labelled
