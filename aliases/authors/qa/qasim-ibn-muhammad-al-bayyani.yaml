id: qasim-ibn-muhammad-al-bayyani
name:
  ar: قاسم بن محمد البياني
  en: Qasim ibn Muhammad al-Bayyani
  translit: Qāsim ibn Muḥammad al-Bayyānī
died: 276 or 278
prominence: 2
fields:
  - jurist
  - traditionist
regions:
  - andalus
aliases:
  full:
    - قاسم بن محمد بن قاسم
  kunya:
    - أبو محمد
  nisba:
    - القرطبي
ids:
  tdv: beyyani
sources:
  - work: kahhala
    at: 8/122
    for:
      - name
    says:
      died: 276
  - work: hadiyya
    at: 1/825
    for:
      - name
    says:
      died: 278
  - work: tdv
    at: beyyani
    for:
      - name
    says:
      died: 276
review:
  status: model-labelled
