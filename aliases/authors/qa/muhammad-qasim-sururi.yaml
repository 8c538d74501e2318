id: muhammad-qasim-sururi
name:
  ar: محمد قاسم سروري
  en: Muhammad Qasim Sururi
  translit: Muḥammad Qāsim Surūrī
died: after 1027
prominence: 2
fields:
  - philologist
regions:
  - iran
sources:
  - work: fihrist
    at: person_294545635
    for:
      - name
review:
  status: model-labelled
