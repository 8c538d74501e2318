id: mahmud-hamza-al-husayni
name:
  ar: محمود حمزة الحسيني
  en: Mahmud Hamza al-Husayni
  translit: Maḥmūd Ḥamzah al-Ḥusaynī
died: 1305
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمود بن محمد نسيب بن حسين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/200
    for:
      - name
      - died
  - work: hadiyya
    at: 2/420
    for:
      - name
      - died
review:
  status: model-labelled
