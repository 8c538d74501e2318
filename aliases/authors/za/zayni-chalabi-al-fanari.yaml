id: zayni-chalabi-al-fanari
name:
  ar: زيني چلبي الفناري
  en: Zayni Chalabi al-Fanari
died: 926
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  laqab:
    - زين الدين
  nisba:
    - الفناري
    - الرومي
sources:
  - work: kahhala
    at: 11/258
    for:
      - name
      - died
  - work: hadiyya
    at: 2/229
    for:
      - name
      - died
      - school
review:
  status: model-labelled
