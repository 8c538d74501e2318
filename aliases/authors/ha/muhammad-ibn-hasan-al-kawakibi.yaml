id: muhammad-ibn-hasan-al-kawakibi
name:
  ar: محمد بن حسن الكواكبي
  en: Muhammad ibn Hasan al-Kawakibi
  translit: Muḥammad ibn Ḥasan al-Kawākibī
born: 1018
died: 1096
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن حسن بن أحمد
  nisba:
    - الحلبي
ids:
  tdv: kevakibi-muhammed-b-hasan
sources:
  - work: kahhala
    at: 9/182
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/298
    for:
      - name
      - born
      - died
  - work: tdv
    at: kevakibi-muhammed-b-hasan
    for:
      - name
      - born
      - died
review:
  status: model-labelled
