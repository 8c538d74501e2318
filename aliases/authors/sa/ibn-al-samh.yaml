id: ibn-al-samh
name:
  ar: ابن السمح
  en: Ibn al-Samh
  translit: Ibn al-Samḥ
died: 426
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - andalus
aliases:
  full:
    - أصبغ بن محمد بن السمح
  kunya:
    - أبو القاسم
  nisba:
    - الغرناطي
ids:
  tdv: ibnus-semh
sources:
  - work: kahhala
    at: 2/302
    for:
      - name
      - died
  - work: hadiyya
    at: 1/224
    for:
      - name
      - died
  - work: tdv
    at: ibnus-semh
    for:
      - name
      - died
review:
  status: model-labelled
