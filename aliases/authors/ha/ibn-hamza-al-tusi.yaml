id: ibn-hamza-al-tusi
name:
  ar: ابن حمزة الطوسي
  en: Ibn Hamza al-Tusi
died: 6th century
prominence: 2
school: jafari
tradition: twelver
aliases:
  full:
    - محمد بن علي بن حمزة
  laqab:
    - عماد الدين
sources:
  - work: kahhala
    at: 11/4
    for:
      - name
    says:
      died: 560
review:
  status: model-labelled
