id: abd-al-ghani-al-mujaddidi-al-dihlawi
name:
  ar: عبد الغني المجددي الدهلوي
  en: Abd al-Ghani al-Mujaddidi al-Dihlawi
  translit: ʻAbd al-Ghanī al-Mujaddidī al-Dihlawī
died: 1296
prominence: 2
school: hanafi
fields:
  - traditionist
regions:
  - south-asia
  - hijaz
aliases:
  full:
    - عبد الغني بن أبي سعيد
  nisba:
    - العمري
sources:
  - work: hadiyya
    at: 1/595
    for:
      - name
    says:
      died: 1273
review:
  status: model-labelled
