id: qasim-ibn-asbagh
name:
  ar: قاسم بن أصبغ
  en: Qasim ibn Asbagh
  translit: Qāsim ibn Aṣbagh
died: 340
prominence: 3
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - قاسم بن أصبغ بن محمد
  kunya:
    - أبو محمد
  nisba:
    - البياني
    - القرطبي
ids:
  tdv: kasim-b-asbag
sources:
  - work: kahhala
    at: 8/95
    for:
      - name
      - died
  - work: hadiyya
    at: 1/826
    for:
      - name
      - died
  - work: tdv
    at: kasim-b-asbag
    for:
      - name
      - died
review:
  status: model-labelled
