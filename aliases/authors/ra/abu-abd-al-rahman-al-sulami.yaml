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
fields:
  - sufi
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
note: Sufi author of Nishapur, not the early Qur'an reader of Kufa who bore the same name.
sources:
  - work: kahhala
    at: 9/258
    for:
      - name
      - died
    says:
      born: 325
  - work: hadiyya
    at: 2/61
    for:
      - name
      - died
    says:
      born: 330
  - work: zirikli
    at: أبو عبد الرحمن السلمي
    for:
      - name
      - died
    says:
      born: 325
  - work: tdv
    at: sulemi-muhammed-b-huseyin
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
