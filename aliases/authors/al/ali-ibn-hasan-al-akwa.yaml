id: ali-ibn-hasan-al-akwa
name:
  ar: علي بن حسن الأكوع
  en: Ali ibn Hasan al-Akwa
died: 1203
prominence: 1
fields:
  - statesman
  - astronomer
regions:
  - yemen
aliases:
  full:
    - علي بن حسن
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 7/61
    for:
      - name
      - died
review:
  status: model-labelled
