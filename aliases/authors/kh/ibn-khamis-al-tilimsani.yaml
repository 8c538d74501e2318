id: ibn-khamis-al-tilimsani
name:
  ar: ابن خميس التلمساني
  en: Ibn Khamis al-Tilimsani
  translit: Ibn Khamīs al-Tilimsānī
died: 708
prominence: 2
fields:
  - poet
regions:
  - maghrib
  - andalus
aliases:
  full:
    - محمد بن عمر بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الرعيني
ids:
  tdv: ibn-hamis
sources:
  - work: kahhala
    at: 11/92
    for:
      - name
      - died
  - work: tdv
    at: ibn-hamis
    for:
      - name
      - died
review:
  status: model-labelled
