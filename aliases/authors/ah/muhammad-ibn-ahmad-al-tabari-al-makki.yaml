id: muhammad-ibn-ahmad-al-tabari-al-makki
name:
  ar: محمد بن أحمد الطبري المكي
  en: Muhammad ibn Ahmad al-Tabari al-Makki
  translit: Muḥammad ibn Aḥmad al-Ṭabarī al-Makkī
died: about 700
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد بن أحمد بن عبد الله
sources:
  - work: kahhala
    at: 8/281
    for:
      - name
    says:
      died: 700
  - work: hadiyya
    at: 2/139
    for:
      - name
      - died
review:
  status: model-labelled
