id: muhammad-maghush-al-tunisi
name:
  ar: محمد مغوش التونسي
  en: Muhammad Maghush al-Tunisi
died: 947
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن محمد
  laqab:
    - شمس الدين
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 11/261
    for:
      - name
      - died
      - school
review:
  status: model-labelled
