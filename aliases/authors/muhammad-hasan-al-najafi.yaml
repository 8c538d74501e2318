id: muhammad-hasan-al-najafi
name:
  ar: محمد حسن النجفي
  en: Muhammad Hasan al-Najafi
died: 1266
prominence: 3
aliases:
  known-as:
    - صاحب الجواهر
  full:
    - محمد حسن بن باقر
  nisba:
    - النجفي
    - الجواهري
review:
  status: model-labelled
