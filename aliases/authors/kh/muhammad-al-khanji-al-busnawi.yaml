id: muhammad-al-khanji-al-busnawi
name:
  ar: محمد الخانجي البوسنوي
  en: Muhammad al-Khanji al-Busnawi
died: 1363
prominence: 2
school: hanafi
fields:
  - historian
  - traditionist
regions:
  - europe
aliases:
  full:
    - محمد بن محمد بن محمد
  nisba:
    - البوسنوي
    - الأزهري
  regional:
    - Mehmed Handžić
sources:
  - work: kahhala
    at: 11/280
    for:
      - name
      - school
    says:
      died: 1365
review:
  status: model-labelled
