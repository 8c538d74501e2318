id: ghars-al-din-al-khalili
name:
  ar: غرس الدين الخليلي
  en: Ghars al-Din al-Khalili
died: 1057
prominence: 1
school: shafii
fields:
  - jurist
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - محمد بن أحمد بن محمد بن إبراهيم بن خليل
  laqab:
    - غرس الدين
  nisba:
    - الخليلي
    - المدني
    - الأنصاري
sources:
  - work: kahhala
    at: 8/312
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/282
    for:
      - name
      - died
      - school
review:
  status: model-labelled
