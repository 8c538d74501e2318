id: hasan-ibn-jafar-al-karaki
name:
  ar: حسن بن جعفر الكركي
  en: Hasan ibn Ja'far al-Karaki
  translit: Ḥasan ibn Jaʻfar al-Karakī
died: 933
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - حسن بن جعفر بن حسن
  laqab:
    - بدر الدين
  nisba:
    - الأعرجي
    - العاملي
sources:
  - work: kahhala
    at: 3/212
    for:
      - name
      - died
  - work: hadiyya
    at: 1/288
    for:
      - name
      - died
review:
  status: model-labelled
