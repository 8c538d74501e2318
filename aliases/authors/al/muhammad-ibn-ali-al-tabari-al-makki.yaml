id: muhammad-ibn-ali-al-tabari-al-makki
name:
  ar: محمد بن علي الطبري المكي
  en: Muhammad ibn Ali al-Tabari al-Makki
born: 1100
died: 1173
prominence: 1
school: shafii
fields:
  - historian
regions:
  - hijaz
aliases:
  known-as:
    - ابن المحب الطبري
  full:
    - محمد بن علي بن فضل بن عبد الله
  nisba:
    - الحسيني
    - المكي
    - الطبري
sources:
  - work: kahhala
    at: 11/34
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
