id: hasan-ibn-mahmud-al-luddi
name:
  ar: حسن بن محمود اللدي
  en: Hasan ibn Mahmud al-Luddi
died: about 1100
prominence: 1
school: shafii
regions:
  - palestine
aliases:
  full:
    - حسن بن محمود
  nisba:
    - المقدسي
    - اللدي
sources:
  - work: kahhala
    at: 3/293
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/295
    for:
      - name
      - died
      - school
review:
  status: model-labelled
