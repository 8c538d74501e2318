id: ali-ala-al-din-al-alusi
name:
  ar: علي علاء الدين الآلوسي
  en: Ali Ala al-Din al-Alusi
  translit: ʻAlī ʻAlāʼ al-Dīn al-Ālūsī
born: 1277
died: 1340
prominence: 2
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - علي بن نعمان بن محمود
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/254
    for:
      - name
      - born
      - died
review:
  status: model-labelled
