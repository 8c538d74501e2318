id: nuh-ibn-mustafa-al-rumi
name:
  ar: نوح بن مصطفى الرومي
  en: Nuh ibn Mustafa al-Rumi
  translit: Nūḥ ibn Muṣṭafá al-Rūmī
died: 1070
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - نوح بن مصطفى
  nisba:
    - القونوي
sources:
  - work: kahhala
    at: 13/119
    for:
      - name
      - died
  - work: hadiyya
    at: 2/498
    for:
      - name
      - died
review:
  status: model-labelled
