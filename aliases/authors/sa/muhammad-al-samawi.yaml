id: muhammad-al-samawi
name:
  ar: محمد السماوي
  en: Muhammad al-Samawi
born: 1293
died: 1370
prominence: 2
tradition: twelver
fields:
  - poet
  - historian
regions:
  - iraq
aliases:
  full:
    - محمد بن طاهر
sources:
  - work: kahhala
    at: 10/97
    for:
      - name
      - born
      - died
review:
  status: model-labelled
