id: al-izz-ibn-abd-al-salam
name:
  ar: العز بن عبد السلام
  en: al-Izz ibn Abd al-Salam
  translit: al-ʻIzz ibn ʻAbd al-Salām
born: 577 or 578
died: 660
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - jurist
  - legal-theorist
regions:
  - syria
  - egypt
teachers:
  - sayf-al-din-al-amidi
aliases:
  known-as:
    - عز الدين بن عبد السلام
    - ابن عبد السلام
  full:
    - عبد العزيز بن عبد السلام بن أبي القاسم
  kunya:
    - أبو محمد
  laqab:
    - عز الدين
  nisba:
    - السلمي
    - الدمشقي
    - الشافعي
  epithet:
    - سلطان العلماء
ids:
  shamela: 126
  openiti: 0660SultanCulamaCizzDinDimashqi
  wikidata: Q12190169
  viaf: "47563791"
  tdv: ibn-abdusselam-izzeddin
note: Shafi'i jurist of Damascus and Cairo, called the sultan of the scholars.
sources:
  - work: kahhala
    at: 5/249
    for:
      - died
      - school
    says:
      born: 577
  - work: hadiyya
    at: 1/580
    for:
      - died
      - school
    says:
      born: 578
  - work: tdv
    at: ibn-abdusselam-izzeddin
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
