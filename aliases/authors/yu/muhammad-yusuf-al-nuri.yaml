id: muhammad-yusuf-al-nuri
name:
  ar: محمد يوسف النوري
  en: Muhammad Yusuf al-Nuri
  translit: Muḥammad Yūsuf al-Nūrī
died: about 1300
prominence: 1
regions:
  - iran
sources:
  - work: kahhala
    at: 13/339
    for:
      - name
    says:
      died: 1300
  - work: hadiyya
    at: 2/571
    for:
      - name
    says:
      died: 1300
review:
  status: model-labelled
