id: jafar-al-sadiq
name:
  ar: جعفر الصادق
  en: Ja'far al-Sadiq
  translit: Jaʻfar al-Ṣādiq
born: 80 or 83
died: 148
prominence: 5
fields:
  - jurist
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
  - work: kahhala
    at: 3/145
    for:
      - name
      - died
    says:
      born: 80
  - work: hadiyya
    at: 1/251
    for:
      - name
      - died
    says:
      born: 80
  - work: taqrib
    at: "950"
    for:
      - name
      - died
  - work: tdv
    at: cafer-es-sadik
    for:
      - name
      - died
review:
  status: model-labelled
