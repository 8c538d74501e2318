id: ali-ibn-ismail-al-abyari
name:
  ar: علي بن إسماعيل الأبياري
  en: Ali ibn Isma'il al-Abyari
died: 616
prominence: 2
school: maliki
regions:
  - egypt
aliases:
  full:
    - علي بن إسماعيل
  kunya:
    - أبو الحسن
  nisba:
    - الأبياري
ids:
  shamela: 2865
  openiti: 0616CaliIbnIsmacilAbyari
sources:
  - work: kahhala
    at: 7/37
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
