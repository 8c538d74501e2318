id: muhammad-ibn-abd-al-wahid-al-daqqaq
name:
  ar: محمد بن عبد الواحد الدقاق
  en: Muhammad ibn Abd al-Wahid al-Daqqaq
died: 516
prominence: 1
aliases:
  full:
    - محمد بن عبد الواحد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الدقاق
    - الأصبهاني
ids:
  shamela: 1295
  openiti: 0516IbnCabdWahidDaqqaqIsbahani
sources:
  - work: kahhala
    at: 10/265
    for:
      - name
      - died
  - work: hadiyya
    at: 2/84
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
