id: ibn-al-muallim-al-wasiti
name:
  ar: ابن المعلم الواسطي
  en: Ibn al-Mu'allim al-Wasiti
  translit: Ibn al-Muʻallim al-Wāsiṭī
born: 501
died: 592
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - ابن المعلم
  full:
    - محمد بن علي بن فارس
  kunya:
    - أبو الغنائم
  laqab:
    - نجم الدين
  nisba:
    - الهرثي
sources:
  - work: kahhala
    at: 11/33
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/104
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_f1470
    for:
      - name
review:
  status: model-labelled
