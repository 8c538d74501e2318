id: husayn-ibn-muflih-al-saymari
name:
  ar: حسين بن مفلح الصيمري
  en: Husayn ibn Muflih al-Saymari
  translit: Ḥusayn ibn Mufliḥ al-Ṣaymarī
died: 933
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
aliases:
  full:
    - حسين بن مفلح
  laqab:
    - نصير الدين
  nisba:
    - البحراني
sources:
  - work: kahhala
    at: 4/63
    for:
      - name
      - died
  - work: hadiyya
    at: 1/317
    for:
      - name
      - died
review:
  status: model-labelled
