id: khalil-ibn-harun-al-sanhaji
name:
  ar: خليل بن هارون الصنهاجي
  en: Khalil ibn Harun al-Sanhaji
born: 766
died: 826
prominence: 1
school: maliki
fields:
  - traditionist
regions:
  - maghrib
  - hijaz
aliases:
  full:
    - خليل بن هارون بن مهدي بن عيسى بن محمد
  kunya:
    - أبو الخير
  nisba:
    - الصنهاجي
    - الجزائري
sources:
  - work: kahhala
    at: 4/130
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/353
    for:
      - name
      - died
      - school
review:
  status: model-labelled
