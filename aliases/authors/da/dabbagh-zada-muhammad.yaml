id: dabbagh-zada-muhammad
name:
  ar: دباغ زاده محمد
  en: Dabbagh Zada Muhammad
died: 1114
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن محمود بن أحمد
  nisba:
    - الرومي
  regional:
    - Debbağzâde Mehmed Efendi
sources:
  - work: kahhala
    at: 11/313
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/307
    for:
      - name
      - died
      - school
review:
  status: model-labelled
