id: muhammad-ibn-ali-al-shabankari
name:
  ar: محمد بن علي الشبانكاري
  en: Muhammad ibn Ali al-Shabankari
  translit: Muḥammad ibn ʻAlī al-Shabānkārī
died: 8th century
prominence: 2
fields:
  - historian
regions:
  - iran
aliases:
  full:
    - محمد بن علي
sources:
  - work: fihrist
    at: person_201118178
    for:
      - name
review:
  status: model-labelled
