id: muhammad-qasim-firishta
name:
  ar: محمد قاسم فرشته
  en: Muhammad Qasim Firishta
  translit: Muḥammad Qāsim Firishtah
died: after 1015
prominence: 3
regions:
  - south-asia
aliases:
  exonym:
    - Ferishta
ids:
  viaf: "95224795"
review:
  status: model-labelled
