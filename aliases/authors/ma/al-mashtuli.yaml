id: al-mashtuli
name:
  ar: المشتولي
  en: al-Mashtuli
died: after 1167
prominence: 1
aliases:
  full:
    - محمد بن حميد
ids:
  shamela: 850
  openiti: 1167IbnHamidMashtuli
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
