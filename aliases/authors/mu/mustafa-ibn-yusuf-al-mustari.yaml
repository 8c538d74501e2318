id: mustafa-ibn-yusuf-al-mustari
name:
  ar: مصطفى بن يوسف الموستاري
  en: Mustafa ibn Yusuf al-Mustari
  translit: Muṣṭafá ibn Yūsuf al-Mūstārī
born: 1061
died: 1119
prominence: 2
school: hanafi
fields:
  - jurist
  - logician
regions:
  - europe
aliases:
  known-as:
    - أيوبي زاده
  full:
    - مصطفى بن يوسف بن مراد
  nisba:
    - البوسنوي
  regional:
    - Eyyûbîzâde Mustafa
ids:
  tdv: eyyubizade-mustafa
sources:
  - work: kahhala
    at: 12/291
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/443
    for:
      - name
    says:
      died: 1199
  - work: tdv
    at: eyyubizade-mustafa
    for:
      - name
      - born
      - died
review:
  status: model-labelled
