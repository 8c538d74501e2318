id: al-talib-al-bartili
name:
  ar: الطالب البرتلي
  en: al-Talib al-Bartili
died: 1219
prominence: 1
regions:
  - west-africa
aliases:
  full:
    - محمد بن أبي بكر الصديق
  kunya:
    - أبو عبد الله
  nisba:
    - البرتلي
    - الولاتي
ids:
  shamela: 3081
  openiti: 1219TalibBartiliWalati
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
