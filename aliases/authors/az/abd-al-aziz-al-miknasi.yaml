id: abd-al-aziz-al-miknasi
name:
  ar: عبد العزيز المكناسي
  en: Abd al-Aziz al-Miknasi
died: 964
prominence: 1
school: maliki
fields:
  - reciter
  - poet
regions:
  - morocco
  - hijaz
aliases:
  full:
    - عبد العزيز بن عبد الواحد بن محمد بن موسى
  nisba:
    - المغربي
    - المكناسي
sources:
  - work: kahhala
    at: 5/252
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/584
    for:
      - name
      - died
      - school
review:
  status: model-labelled
