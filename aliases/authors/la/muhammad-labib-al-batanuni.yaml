id: muhammad-labib-al-batanuni
name:
  ar: محمد لبيب البتنوني
  en: Muhammad Labib al-Batanuni
  translit: Muḥammad Labīb al-Batanūnī
died: 1357
prominence: 1
fields:
  - traveller
regions:
  - egypt
sources:
  - work: kahhala
    at: 11/165
    for:
      - name
      - died
review:
  status: model-labelled
