id: dadah-junki
name:
  ar: دده جونكي
  en: Dadah Junki
  translit: Dadah Jūnkī
died: 975
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  known-as:
    - دده خليفة
  ism:
    - إبراهيم
  laqab:
    - كمال الدين
  nisba:
    - الأماسي
  regional:
    - Dede Cöngî
ids:
  tdv: dede-congi
sources:
  - work: hadiyya
    at: 1/28
    for:
      - name
      - died
  - work: tdv
    at: dede-congi
    for:
      - name
      - died
review:
  status: model-labelled
