id: hayrat-al-siwasi
name:
  ar: حيرت السيواسي
  en: Hayrat al-Siwasi
died: 1240
prominence: 1
school: hanafi
fields:
  - litterateur
  - poet
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن أبي بكر
  nisba:
    - السيواسي
    - الرومي
sources:
  - work: kahhala
    at: 12/244
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/455
    for:
      - name
      - died
      - school
review:
  status: model-labelled
