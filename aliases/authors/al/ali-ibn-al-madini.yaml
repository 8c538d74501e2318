id: ali-ibn-al-madini
name:
  ar: علي بن المديني
  en: Ali ibn al-Madini
  translit: ʻAlī ibn al-Madīnī
born: 161
died: 234
prominence: 3
tradition: sunni
regions:
  - iraq
teachers:
  - sufyan-ibn-uyayna
aliases:
  known-as:
    - ابن المديني
  full:
    - علي بن عبد الله بن جعفر
  kunya:
    - أبو الحسن
  nisba:
    - المديني
    - البصري
    - السعدي
ids:
  shamela: 472
  openiti: 0234CaliIbnMadini
  wikidata: Q2470048
  tdv: ali-b-medini
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
