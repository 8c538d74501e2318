id: muhammad-shah-al-fanari
name:
  ar: محمد شاه الفناري
  en: Muhammad Shah al-Fanari
  translit: Muḥammad Shāh al-Fanārī
died: 839
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد شاه بن محمد بن حمزة
  regional:
    - Mehmed Şah Fenârî
ids:
  tdv: mehmed-sah-fenari
sources:
  - work: hadiyya
    at: 2/190
    for:
      - name
      - died
  - work: tdv
    at: mehmed-sah-fenari
    for:
      - name
      - died
review:
  status: model-labelled
