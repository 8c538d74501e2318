id: abu-abd-al-rahman-al-sulami
name:
  ar: أبو عبد الرحمن السلمي
  en: Abu Abd al-Rahman al-Sulami
  translit: Abū ʻAbd al-Raḥmān al-Sulamī
born: 325 or 330
died: 412
prominence: 3
school: shafii
tradition: sunni
regions:
  - khurasan
teachers:
  - al-daraqutni
aliases:
  known-as:
    - السلمي
  full:
    - محمد بن الحسين بن محمد بن موسى
  kunya:
    - أبو عبد الرحمن
  nisba:
    - السلمي
    - النيسابوري
    - الأزدي
ids:
  shamela: 266
  openiti: 0412Sulami
  wikidata: Q293651
  lc: n82024456
  tdv: sulemi-muhammed-b-huseyin
note: Sufi author of Nishapur, not the early Quran reader of Kufa who bore the same name.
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
