id: ibn-al-muwaqqi-al-halabi
name:
  ar: ابن الموقع الحلبي
  en: Ibn al-Muwaqqi al-Halabi
  translit: Ibn al-Muwaqqiʻ al-Ḥalabī
died: about 970
prominence: 1
school: shafii
fields:
  - sufi
aliases:
  full:
    - محمد بن أبي الوفاء
  laqab:
    - كمال الدين
sources:
  - work: kahhala
    at: 12/95
    for:
      - name
    says:
      died: 970
  - work: hadiyya
    at: 2/249
    for:
      - name
    says:
      died: about 973
  - work: fihrist
    at: person_100776879
    for:
      - name
review:
  status: model-labelled
