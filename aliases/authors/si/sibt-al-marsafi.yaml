id: sibt-al-marsafi
name:
  ar: سبط المرصفي
  en: Sibt al-Marsafi
died: 965 or 966
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد
  laqab:
    - زين العابدين
  nisba:
    - الغمري
    - المرصفي
sources:
  - work: kahhala
    at: 11/257
    for:
      - name
      - school
    says:
      died: 965
  - work: hadiyya
    at: 2/246
    for:
      - name
      - school
    says:
      died: 966
review:
  status: model-labelled
