id: muhammad-tahir-al-lalah-zari
name:
  ar: محمد طاهر اللاله زاري
  en: Muhammad Tahir al-Lalah Zari
  translit: Muḥammad Ṭāhir al-Lālah Zārī
died: 1204
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - محمد طاهر بن محمد بن أحمد
  nisba:
    - الإستانبولي
  regional:
    - Lâlezârî
ids:
  tdv: lalezari
sources:
  - work: kahhala
    at: 10/100
    for:
      - name
      - died
  - work: hadiyya
    at: 2/346
    for:
      - name
      - died
  - work: tdv
    at: lalezari
    for:
      - name
      - died
review:
  status: model-labelled
