id: abd-al-latif-al-tawili
name:
  ar: عبد اللطيف الطويلي
  en: Abd al-Latif al-Tawili
born: 801
died: 878
prominence: 1
school: maliki
fields:
  - poet
aliases:
  full:
    - عبد اللطيف بن نصر الله بن أحمد بن محمد بن عبد النور
  nisba:
    - المغربي
sources:
  - work: kahhala
    at: 6/15
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/617
    for:
      - name
      - died
      - school
review:
  status: model-labelled
