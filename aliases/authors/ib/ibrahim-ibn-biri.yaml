id: ibrahim-ibn-biri
name:
  ar: إبراهيم ابن بيري
  en: Ibrahim Ibn Biri
  translit: Ibrāhīm Ibn Bīrī
died: 1099
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  known-as:
    - ابن بيري
  full:
    - إبراهيم بن حسين بن أحمد
  laqab:
    - برهان الدين
  regional:
    - Pîrîzâde İbrâhim
ids:
  tdv: pirizade-ibrahim
sources:
  - work: kahhala
    at: 1/22
    for:
      - name
      - died
  - work: hadiyya
    at: 1/34
    for:
      - name
      - died
  - work: tdv
    at: pirizade-ibrahim
    for:
      - name
      - died
review:
  status: model-labelled
