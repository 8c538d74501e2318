id: abd-al-rahman-ibn-hasan-al-al-shaykh
name:
  ar: عبد الرحمن بن حسن آل الشيخ
  en: Abd al-Rahman ibn Hasan Al al-Shaykh
died: 1285
prominence: 3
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
review:
  status: model-labelled
