id: ibn-al-amshati
name:
  ar: ابن الأمشاطي
  en: Ibn al-Amshati
  translit: Ibn al-Amshāṭī
died: 902
prominence: 2
school: hanafi
fields:
  - physician
regions:
  - egypt
aliases:
  full:
    - محمود بن أحمد بن حسن
  laqab:
    - مظفر الدين
  nisba:
    - العينتابي
    - القاهري
sources:
  - work: kahhala
    at: 12/145
    for:
      - name
      - died
  - work: hadiyya
    at: 2/411
    for:
      - name
      - died
  - work: fihrist
    at: person_90061967
    for:
      - name
review:
  status: model-labelled
