id: sulayman-ibn-abd-allah-al-al-shaykh
name:
  ar: سليمان بن عبد الله آل الشيخ
  en: Sulayman ibn Abd Allah Al al-Shaykh
died: 1233
prominence: 3
aliases:
  full:
    - سليمان بن عبد الله بن محمد بن عبد الوهاب
  nisba:
    - آل الشيخ
    - التميمي
    - النجدي
    - الحنبلي
ids:
  shamela: 1073
  openiti: 1233SulaymanSibtIbnCabdWahhab
review:
  status: model-labelled
