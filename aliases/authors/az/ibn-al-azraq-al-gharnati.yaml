id: ibn-al-azraq-al-gharnati
name:
  ar: ابن الأزرق الغرناطي
  en: Ibn al-Azraq al-Gharnati
died: 896
prominence: 2
aliases:
  known-as:
    - ابن الأزرق
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الأصبحي
    - الأندلسي
    - الغرناطي
ids:
  shamela: 617
  openiti: 0896IbnCaliIbnAzraqGharnati
  wikidata: Q6533142
  tdv: ibnul-ezrak-el-girnati
sources:
  - work: kahhala
    at: 11/43
    for:
      - name
      - died
  - work: hadiyya
    at: 2/217
    for:
      - name
      - died
  - work: tdv
    at: ibnul-ezrak-el-girnati
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
