id: tahir-ibn-ahmad-al-bukhari
name:
  ar: طاهر بن أحمد البخاري
  en: Tahir ibn Ahmad al-Bukhari
  translit: Ṭāhir ibn Aḥmad al-Bukhārī
died: 542
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - طاهر بن أحمد بن عبد الرشيد
  laqab:
    - افتخار الدين
ids:
  tdv: buhari-tahir-b-ahmed
sources:
  - work: kahhala
    at: 5/32
    for:
      - name
      - died
  - work: hadiyya
    at: 1/430
    for:
      - name
      - died
  - work: tdv
    at: buhari-tahir-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
