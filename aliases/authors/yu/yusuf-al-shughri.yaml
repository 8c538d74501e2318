id: yusuf-al-shughri
name:
  ar: يوسف الشغري
  en: Yusuf al-Shughri
died: 885
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - يوسف بن أحمد بن داود
  nisba:
    - العيني
    - الشغري
sources:
  - work: kahhala
    at: 13/270
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/562
    for:
      - name
      - died
      - school
review:
  status: model-labelled
