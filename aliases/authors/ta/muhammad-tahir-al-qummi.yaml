id: muhammad-tahir-al-qummi
name:
  ar: محمد طاهر القمي
  en: Muhammad Tahir al-Qummi
  translit: Muḥammad Ṭāhir al-Qummī
died: 1098
prominence: 2
tradition: twelver
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - محمد طاهر بن محمد حسين
  nisba:
    - الشيرازي
    - النجفي
sources:
  - work: kahhala
    at: 10/101
    for:
      - name
      - died
  - work: hadiyya
    at: 2/301
    for:
      - name
    says:
      died: about 1100
review:
  status: model-labelled
