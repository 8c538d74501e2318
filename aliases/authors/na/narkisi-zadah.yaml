id: narkisi-zadah
name:
  ar: نركسي زاده
  en: Narkisi Zadah
  translit: Narkisī Zādah
died: 1044
prominence: 2
fields:
  - litterateur
regions:
  - europe
aliases:
  full:
    - محمد بن أحمد
  nisba:
    - البوسنوي
  regional:
    - Nergisî
ids:
  tdv: nergisi
sources:
  - work: hadiyya
    at: 2/277
    for:
      - name
      - died
  - work: tdv
    at: nergisi
    for:
      - name
      - died
review:
  status: model-labelled
