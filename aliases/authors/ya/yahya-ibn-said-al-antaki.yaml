id: yahya-ibn-said-al-antaki
name:
  ar: يحيى بن سعيد الأنطاكي
  en: Yahya ibn Sa'id al-Antaki
died: 458
prominence: 2
tradition: christian
aliases:
  full:
    - يحيى بن سعيد بن يحيى
  kunya:
    - أبو الفرج
  nisba:
    - الأنطاكي
  exonym:
    - Yahya of Antioch
ids:
  shamela: 2686
  openiti: 0458YahyaIbnSacidAntaki
  tdv: antaki-yahya-b-said
sources:
  - work: kahhala
    at: 13/200
    for:
      - name
      - died
  - work: tdv
    at: antaki-yahya-b-said
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
