id: al-arabi-al-mashrafi
name:
  ar: العربي المشرفي
  en: al-Arabi al-Mashrafi
  translit: al-ʻArabī al-Mashrafī
died: 1313
prominence: 2
fields:
  - historian
regions:
  - maghrib
  - morocco
aliases:
  full:
    - العربي بن عبد القادر بن علي
  kunya:
    - أبو حامد
  nisba:
    - المعسكري
ids:
  tdv: mesrefi
sources:
  - work: tdv
    at: mesrefi
    for:
      - name
      - died
review:
  status: model-labelled
