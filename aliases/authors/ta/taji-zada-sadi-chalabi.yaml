id: taji-zada-sadi-chalabi
name:
  ar: تاجي زاده سعدي چلبي
  en: Taji Zada Sa'di Chalabi
died: 922
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - anatolia
aliases:
  nisba:
    - الرومي
  regional:
    - Tâcîzâde Sâdî Çelebi
sources:
  - work: kahhala
    at: 4/217
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/387
    for:
      - name
      - died
review:
  status: model-labelled
