id: ibn-al-junayd-al-iskafi
name:
  ar: ابن الجنيد الإسكافي
  en: Ibn al-Junayd al-Iskafi
  translit: Ibn al-Junayd al-Iskāfī
died: 381
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
  - theologian
aliases:
  known-as:
    - ابن الجنيد
  full:
    - محمد بن أحمد بن الجنيد
  kunya:
    - أبو علي
ids:
  tdv: ibnul-cuneyd
sources:
  - work: kahhala
    at: 8/248
    for:
      - name
      - died
  - work: hadiyya
    at: 2/51
    for:
      - name
    says:
      died: 281
  - work: tdv
    at: ibnul-cuneyd
    for:
      - name
      - died
review:
  status: model-labelled
