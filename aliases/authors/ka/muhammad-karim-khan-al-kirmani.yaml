id: muhammad-karim-khan-al-kirmani
name:
  ar: محمد كريم خان الكرماني
  en: Muhammad Karim Khan al-Kirmani
  translit: Muḥammad Karīm Khān al-Kirmānī
died: 1288
prominence: 2
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - محمد كريم بن إبراهيم
sources:
  - work: kahhala
    at: 11/162
    for:
      - name
      - died
  - work: hadiyya
    at: 2/379
    for:
      - name
      - died
  - work: fihrist
    at: person_75167839
    for:
      - name
review:
  status: model-labelled
