id: al-qasim-ibn-muhammad-al-shashi
name:
  ar: القاسم بن محمد الشاشي
  en: al-Qasim ibn Muhammad al-Shashi
  translit: al-Qāsim ibn Muḥammad al-Shāshī
died: about 400
prominence: 2
school: shafii
fields:
  - jurist
aliases:
  full:
    - القاسم بن محمد بن علي بن إسماعيل
  kunya:
    - أبو الحسن
ids:
  tdv: sasi-kasim-b-muhammed
sources:
  - work: kahhala
    at: 8/119
    for:
      - name
    says:
      died: 400
  - work: hadiyya
    at: 1/826
    for:
      - name
      - died
  - work: tdv
    at: sasi-kasim-b-muhammed
    for:
      - name
review:
  status: model-labelled
