id: sulayman-husni-basha
name:
  ar: سليمان حسني باشا
  en: Sulayman Husni Basha
  translit: Sulaymān Ḥusnī Bāshā
died: 1309
prominence: 2
fields:
  - historian
  - statesman
regions:
  - anatolia
aliases:
  full:
    - سليمان بن محمد خالد
  regional:
    - Süleyman Hüsnü Paşa
sources:
  - work: kahhala
    at: 4/274
    for:
      - name
      - died
  - work: hadiyya
    at: 1/407
    for:
      - name
      - died
review:
  status: model-labelled
