id: muhammad-aman-al-jami
name:
  ar: محمد أمان الجامي
  en: Muhammad Aman al-Jami
died: 1415 or 1416
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - محمد أمان بن علي
ids:
  shamela: 69
sources:
  - work: shamela
    says:
      died: 1415
review:
  status: model-labelled
