id: shah-wali-al-ayntabi
name:
  ar: شاه ولي العينتابي
  en: Shah Wali al-Ayntabi
died: about 1000
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - شاه ولي بن أويس بن ولي
  nisba:
    - العينتابي
    - الخلوتي
    - الرومي
sources:
  - work: kahhala
    at: 4/291
    for:
      - name
    says:
      died: 1000
  - work: hadiyya
    at: 2/501
    for:
      - name
      - died
review:
  status: model-labelled
