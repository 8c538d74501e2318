id: muhammad-qasim-firishta
name:
  ar: محمد قاسم فرشته
  en: Muhammad Qasim Firishta
  translit: Muḥammad Qāsim Firishtah
died: after 1015
prominence: 3
fields:
  - historian
regions:
  - south-asia
aliases:
  exonym:
    - Ferishta
ids:
  viaf: "95224795"
sources:
  - work: hadiyya
    at: 2/268
    for:
      - name
    says:
      died: about 1018
review:
  status: model-labelled
