id: husayn-waiz-kashifi
name:
  ar: حسين واعظ الكاشفي
  en: Husayn Wa'iz al-Kashifi
  translit: Ḥusayn Wāʻiẓ al-Kāshifī
born: about 830
died: 910
prominence: 3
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
