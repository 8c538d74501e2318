id: abd-al-husayn-sharaf-al-din
name:
  ar: عبد الحسين شرف الدين
  en: Abd al-Husayn Sharaf al-Din
  translit: ʻAbd al-Ḥusayn Sharaf al-Dīn
born: 1290
died: 1377
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - syria
teachers:
  - al-akhund-al-khurasani
aliases:
  known-as:
    - شرف الدين الموسوي
  full:
    - عبد الحسين بن يوسف
  nisba:
    - الموسوي
    - العاملي
ids:
  openiti: 1377SharafDinCamili
  wikidata: Q4117186
  viaf: "107144814435938771092"
sources:
  - work: kahhala
    at: 5/87
    for:
      - name
      - born
      - died
review:
  status: model-labelled
