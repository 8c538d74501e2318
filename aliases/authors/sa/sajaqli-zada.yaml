id: sajaqli-zada
name:
  ar: ساجقلي زاده
  en: Sajaqli Zada
died: 1145
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - محمد بن أبي بكر
  nisba:
    - المرعشي
  regional:
    - Saçaklızâde
ids:
  shamela: 2880
  openiti: 1145SajaqliZadehMarcashi
sources:
  - work: kahhala
    at: 9/118
    says:
      died: 1150
  - work: hadiyya
    at: 2/322
    says:
      died: 1150
  - work: shamela
    for:
      - died
review:
  status: model-labelled
