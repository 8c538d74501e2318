id: abu-al-fadl-ibn-al-shihna
name:
  ar: أبو الفضل ابن الشحنة
  en: Abu al-Fadl Ibn al-Shihna
  translit: Abū al-Faḍl Ibn al-Shiḥnah
born: 804
died: 890
prominence: 2
school: hanafi
fields:
  - jurist
  - historian
regions:
  - syria
aliases:
  known-as:
    - ابن الشحنة
  full:
    - محمد بن محمد بن محمد
  laqab:
    - محب الدين
  nisba:
    - الحلبي
ids:
  tdv: ibnus-sihne-ebul-fazl
sources:
  - work: hadiyya
    at: 2/213
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-sihne-ebul-fazl
    for:
      - name
      - died
  - work: fihrist
    at: person_82873826
    for:
      - name
review:
  status: model-labelled
