id: mustafa-said-al-ayntabi
name:
  ar: مصطفى سعيد العينتابي
  en: Mustafa Sa'id al-Ayntabi
died: 1279
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - مصطفى سعيد بن محمد بن محمد
  nisba:
    - السروجي
    - العينتابي
sources:
  - work: kahhala
    at: 12/254
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/458
    for:
      - name
      - died
      - school
review:
  status: model-labelled
