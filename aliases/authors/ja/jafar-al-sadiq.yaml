id: jafar-al-sadiq
name:
  ar: جعفر الصادق
  en: Ja'far al-Sadiq
  translit: Jaʻfar al-Ṣādiq
born: 80 or 83
died: 148
prominence: 5
regions:
  - hijaz
aliases:
  known-as:
    - الإمام الصادق
  full:
    - جعفر بن محمد بن علي بن الحسين
  kunya:
    - أبو عبد الله
  laqab:
    - الصادق
  nisba:
    - الهاشمي
ids:
  viaf: "100648969"
  lc: n84033098
  tdv: cafer-es-sadik
note: Medinan scholar and sixth Imam of the Twelver Shia, after whom the Ja'fari school of law is named.
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
