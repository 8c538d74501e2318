id: muhammad-ibn-dildar-ali-al-naqawi
name:
  ar: محمد بن دلدار علي النقوي
  en: Muhammad ibn Dildar Ali al-Naqawi
born: 1199
died: 1284
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - south-asia
aliases:
  full:
    - محمد بن دلدار علي
  nisba:
    - النقوي
sources:
  - work: kahhala
    at: 9/300
    for:
      - name
      - born
      - died
review:
  status: model-labelled
