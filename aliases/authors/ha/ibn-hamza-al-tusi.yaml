id: ibn-hamza-al-tusi
name:
  ar: ابن حمزة الطوسي
  en: Ibn Hamza al-Tusi
prominence: 2
school: jafari
tradition: twelver
aliases:
  full:
    - محمد بن علي بن حمزة
  laqab:
    - عماد الدين
review:
  status: model-labelled
