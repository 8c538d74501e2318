id: ibn-al-jawhari-al-saghir
name:
  ar: ابن الجوهري الصغير
  en: Ibn al-Jawhari al-Saghir
  translit: Ibn al-Jawharī al-Ṣaghīr
born: 1151
died: 1215
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن حسن
  kunya:
    - أبو هادي
  nisba:
    - الخالدي
ids:
  tdv: ibnul-cevheri
sources:
  - work: kahhala
    at: 8/250
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/352
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-cevheri
    for:
      - name
      - died
review:
  status: model-labelled
