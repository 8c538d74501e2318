id: hashim-ibn-ahmad-al-ahsai
name:
  ar: هاشم بن أحمد الأحسائي
  en: Hashim ibn Ahmad al-Ahsa'i
  translit: Hāshim ibn Aḥmad al-Aḥsāʼī
died: 1309
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - eastern-arabia
aliases:
  full:
    - هاشم بن أحمد بن الحسين بن سليمان
  nisba:
    - الموسوي
sources:
  - work: kahhala
    at: 13/131
    for:
      - name
      - died
review:
  status: model-labelled
