id: al-sahibi-al-taji
name:
  ar: الصاحبي التاجي
  en: al-Sahibi al-Taji
died: after 677
prominence: 1
aliases:
  full:
    - محمد بن علي بن كامل
ids:
  shamela: 1352
  openiti: 0677SahibiTaji
sources:
  - work: kahhala
    at: 11/37
    for:
      - name
    says:
      died: alive in 697
  - work: shamela
    for:
      - died
review:
  status: model-labelled
