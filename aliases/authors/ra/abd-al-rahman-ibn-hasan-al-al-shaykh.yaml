id: abd-al-rahman-ibn-hasan-al-al-shaykh
name:
  ar: عبد الرحمن بن حسن آل الشيخ
  en: Abd al-Rahman ibn Hasan Al al-Shaykh
  translit: ʻAbd al-Raḥmān ibn Ḥasan Āl al-Shaykh
born: 1193
died: 1285
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - theologian
regions:
  - najd
teachers:
  - muhammad-ibn-abd-al-wahhab
aliases:
  full:
    - عبد الرحمن بن حسن بن محمد بن عبد الوهاب
  nisba:
    - آل الشيخ
    - التميمي
    - النجدي
    - الحنبلي
ids:
  shamela: 172
  openiti: 1285IbnHasanAlShaykh
  wikidata: Q12222746
sources:
  - work: kahhala
    at: 5/135
    for:
      - died
  - work: zirikli
    at: عبد الرحمن بن الحسن
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
