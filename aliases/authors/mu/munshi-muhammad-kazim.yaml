id: munshi-muhammad-kazim
name:
  ar: منشي محمد كاظم
  en: Munshi Muhammad Kazim
  translit: Munshī Muḥammad Kāẓim
died: 1092
prominence: 2
fields:
  - historian
regions:
  - south-asia
aliases:
  full:
    - محمد كاظم بن محمد أمين
sources:
  - work: fihrist
    at: person_155145541808496601063
    for:
      - name
review:
  status: model-labelled
