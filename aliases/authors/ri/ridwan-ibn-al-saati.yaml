id: ridwan-ibn-al-saati
name:
  ar: رضوان ابن الساعاتي
  en: Ridwan Ibn al-Sa'ati
  translit: Riḍwān Ibn al-Sāʻātī
died: about 620
prominence: 2
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - رضوان بن محمد بن علي بن رستم
  laqab:
    - فخر الدين
ids:
  tdv: ibnus-saati-fahreddin
sources:
  - work: kahhala
    at: 4/166
    for:
      - name
    says:
      died: 620
  - work: hadiyya
    at: 1/369
    for:
      - name
    says:
      died: 620
  - work: tdv
    at: ibnus-saati-fahreddin
    for:
      - name
review:
  status: model-labelled
