id: abu-muslim-al-isfahani
name:
  ar: أبو مسلم الأصفهاني
  en: Abu Muslim al-Isfahani
died: 322
prominence: 2
tradition: mutazili
regions:
  - iran
aliases:
  full:
    - محمد بن بحر
ids:
  tdv: isfahani-ebu-muslim
sources:
  - work: kahhala
    at: 9/97
    for:
      - name
      - died
  - work: tdv
    at: isfahani-ebu-muslim
    for:
      - name
      - died
review:
  status: model-labelled
