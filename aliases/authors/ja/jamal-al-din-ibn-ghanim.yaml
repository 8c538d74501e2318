id: jamal-al-din-ibn-ghanim
name:
  ar: جمال الدين ابن غانم
  en: Jamal al-Din Ibn Ghanim
born: 711
died: 744
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - عبد الله بن علي بن محمد بن سليمان
  laqab:
    - جمال الدين
sources:
  - work: kahhala
    at: 6/93
    for:
      - name
  - work: hadiyya
    at: 1/464
    for:
      - name
      - born
      - died
review:
  status: model-labelled
