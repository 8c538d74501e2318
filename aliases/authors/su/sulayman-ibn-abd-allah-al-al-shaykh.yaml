id: sulayman-ibn-abd-allah-al-al-shaykh
name:
  ar: سليمان بن عبد الله آل الشيخ
  en: Sulayman ibn Abd Allah Al al-Shaykh
  translit: Sulaymān ibn ʻAbd Allāh Āl al-Shaykh
born: 1200
died: 1233
prominence: 3
school: hanbali
tradition: sunni
regions:
  - najd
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
