id: ali-ibn-murad-al-umari
name:
  ar: علي بن مراد العمري
  en: Ali ibn Murad al-Umari
born: 1060
died: 1147
prominence: 1
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - علي بن مراد
  kunya:
    - أبو الفضل
  laqab:
    - نور الدين
  nisba:
    - العمري
    - الموصلي
sources:
  - work: kahhala
    at: 7/241
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/766
    for:
      - name
      - died
review:
  status: model-labelled
