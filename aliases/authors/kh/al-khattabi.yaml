id: al-khattabi
name:
  ar: الخطابي
  en: al-Khattabi
  translit: al-Khaṭṭābī
born: 319
died: 388
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - khurasan
teachers:
  - abu-said-ibn-al-arabi
aliases:
  full:
    - حمد بن محمد بن إبراهيم بن الخطاب
  kunya:
    - أبو سليمان
  nisba:
    - الخطابي
    - البستي
    - الشافعي
ids:
  shamela: 313
  openiti: 0388AbuSulaymanKhattabi
  wikidata: Q12178032
  tdv: hattabi
note: Traditionist and philologist of Bust, an early commentator on Abu Dawud and al-Bukhari.
sources:
  - work: kahhala
    at: 2/61
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 4/74
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/68
    for:
      - name
      - died
    says:
      born: 308
  - work: zirikli
    at: الخطابي
    for:
      - name
      - born
      - died
  - work: tdv
    at: hattabi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
