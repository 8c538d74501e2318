id: ali-ibn-said-al-istakhri
name:
  ar: علي بن سعيد الإصطخري
  en: Ali ibn Sa'id al-Istakhri
born: 322
died: 404
prominence: 1
tradition: mutazili
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - علي بن سعيد
  nisba:
    - الإصطخري
sources:
  - work: kahhala
    at: 7/99
    for:
      - name
      - born
      - died
review:
  status: model-labelled
