id: bulbul-zada-ali-hibri
name:
  ar: بلبل زاده علي حبري
  en: Bulbul Zada Ali Hibri
died: about 1072
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - علي بن مصطفى
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 7/241
    for:
      - name
      - school
    says:
      died: 1072
  - work: hadiyya
    at: 1/760
    for:
      - name
      - died
      - school
review:
  status: model-labelled
