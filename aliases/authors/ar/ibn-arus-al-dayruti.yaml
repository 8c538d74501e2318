id: ibn-arus-al-dayruti
name:
  ar: ابن عروس الديروطي
  en: Ibn Arus al-Dayruti
died: 949
prominence: 1
school: shafii
fields:
  - preacher
regions:
  - egypt
aliases:
  full:
    - محمد بن شعبان بن أبي بكر بن خلف
  laqab:
    - شمس الدين
  nisba:
    - الدمياطي
    - الديروطي
sources:
  - work: kahhala
    at: 10/69
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/237
    for:
      - name
      - died
      - school
review:
  status: model-labelled
