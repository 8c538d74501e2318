id: ibn-hammad-al-sanhaji
name:
  ar: ابن حماد الصنهاجي
  en: Ibn Hammad al-Sanhaji
died: 628
prominence: 2
regions:
  - maghrib
aliases:
  full:
    - محمد بن علي بن حماد بن عيسى
  kunya:
    - أبو عبد الله
  nisba:
    - الصنهاجي
    - القلعي
ids:
  shamela: 1722
  openiti: 0628IbnCaliSanhaji
  tdv: ibn-hammad-es-sanhaci
sources:
  - work: kahhala
    at: 11/4
    for:
      - name
      - died
  - work: tdv
    at: ibn-hammad-es-sanhaci
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
