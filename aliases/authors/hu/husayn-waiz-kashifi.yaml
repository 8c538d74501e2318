id: husayn-waiz-kashifi
name:
  ar: حسين واعظ الكاشفي
  en: Husayn Wa'iz al-Kashifi
  translit: Ḥusayn Wāʻiẓ al-Kāshifī
born: about 830
died: 910
prominence: 3
fields:
  - preacher
  - exegete
regions:
  - khurasan
aliases:
  known-as:
    - الكاشفي
    - واعظ كاشفي
  full:
    - حسين بن علي
  laqab:
    - كمال الدين
  nisba:
    - الكاشفي
    - السبزواري
    - الهروي
ids:
  viaf: "90770167"
  tdv: huseyin-vaiz-i-kasifi
sources:
  - work: kahhala
    at: 4/34
    for:
      - died
  - work: hadiyya
    at: 1/316
    for:
      - name
      - died
  - work: tdv
    at: huseyin-vaiz-i-kasifi
    for:
      - name
      - died
review:
  status: model-labelled
