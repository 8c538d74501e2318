id: muhyi-al-din-al-fanari
name:
  ar: محيي الدين الفناري
  en: Muhyi al-Din al-Fanari
  translit: Muḥyī al-Dīn al-Fanārī
died: 954
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن علي بن يوسف
sources:
  - work: kahhala
    at: 11/73
    for:
      - name
      - died
  - work: hadiyya
    at: 2/243
    for:
      - name
    says:
      died: 957
review:
  status: model-labelled
