id: ali-ibn-al-madini
name:
  ar: علي بن المديني
  en: Ali ibn al-Madini
  translit: ʻAlī ibn al-Madīnī
born: 161
died: 234
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 7/132
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "4760"
    for:
      - name
      - died
  - work: tdv
    at: ali-b-medini
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
