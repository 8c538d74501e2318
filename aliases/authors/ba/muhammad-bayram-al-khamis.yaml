id: muhammad-bayram-al-khamis
name:
  ar: محمد بيرم الخامس
  en: Muhammad Bayram al-Khamis
  translit: Muḥammad Bayram al-Khāmis
born: 1256
died: 1307
prominence: 2
school: hanafi
fields:
  - historian
  - traveller
regions:
  - ifriqiya
  - egypt
aliases:
  full:
    - محمد بن مصطفى بن محمد
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 12/35
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/388
    for:
      - name
      - born
      - died
review:
  status: model-labelled
