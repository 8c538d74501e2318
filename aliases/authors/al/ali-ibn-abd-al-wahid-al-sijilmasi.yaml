id: ali-ibn-abd-al-wahid-al-sijilmasi
name:
  ar: علي بن عبد الواحد السجلماسي
  en: Ali ibn Abd al-Wahid al-Sijilmasi
died: 1057
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - علي بن عبد الواحد بن محمد بن عبد الله
  kunya:
    - أبو الحسن
  nisba:
    - الأنصاري
    - السجلماسي
    - الجزائري
sources:
  - work: kahhala
    at: 7/143
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/756
    for:
      - name
      - died
      - school
review:
  status: model-labelled
