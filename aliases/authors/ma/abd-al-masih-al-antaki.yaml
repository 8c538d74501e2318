id: abd-al-masih-al-antaki
name:
  ar: عبد المسيح الأنطاكي
  en: Abd al-Masih al-Antaki
  translit: ʻAbd al-Masīḥ al-Anṭākī
born: 1291
died: 1341
prominence: 1
fields:
  - poet
regions:
  - syria
  - egypt
aliases:
  full:
    - عبد المسيح بن فتح الله
  nisba:
    - الحلبي
ids:
  openiti: 1341CabdMasihAntaki
sources:
  - work: kahhala
    at: 6/174
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1341CabdMasihAntaki
    for:
      - name
      - died
review:
  status: model-labelled
