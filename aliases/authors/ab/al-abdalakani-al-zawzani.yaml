id: al-abdalakani-al-zawzani
name:
  ar: العبدلكاني الزوزني
  en: al-Abdalakani al-Zawzani
died: 431
prominence: 1
regions:
  - khurasan
aliases:
  full:
    - عبد الله بن محمد بن يوسف
  kunya:
    - أبو محمد
  nisba:
    - العبدلكاني
    - الزوزني
ids:
  shamela: 873
  openiti: 0431IbnMuhammadZuzani
  tdv: zevzeni-abdullah-b-muhammed
sources:
  - work: tdv
    at: zevzeni-abdullah-b-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
disagreements:
  - about: transliteration
    reason: The nisba is one word, which only looks as if it began with the word Abd.
review:
  status: model-labelled
