id: abu-bakr-ibn-rustam-al-shirwani
name:
  ar: أبو بكر بن رستم الشرواني
  en: Abu Bakr ibn Rustam al-Shirwani
died: 1135
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - anatolia
aliases:
  full:
    - أبو بكر بن رستم بن أحمد بن محمود
  nisba:
    - الشرواني
    - الرومي
sources:
  - work: kahhala
    at: 3/61
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/241
    for:
      - name
      - died
      - school
review:
  status: model-labelled
