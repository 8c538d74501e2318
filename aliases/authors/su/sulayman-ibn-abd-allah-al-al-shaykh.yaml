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
theology: athari
fields:
  - traditionist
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
  - work: kahhala
    at: 4/268
    for:
      - died
  - work: hadiyya
    at: 1/408
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
