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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
