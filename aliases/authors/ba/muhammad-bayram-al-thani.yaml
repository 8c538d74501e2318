id: muhammad-bayram-al-thani
name:
  ar: محمد بيرم الثاني
  en: Muhammad Bayram al-Thani
  translit: Muḥammad Bayram al-Thānī
born: 1162
died: 1247
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن محمد بن حسين
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 11/209
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/363
    for:
      - name
    says:
      died: 1246
review:
  status: model-labelled
