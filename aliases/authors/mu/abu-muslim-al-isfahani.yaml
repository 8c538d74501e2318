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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
