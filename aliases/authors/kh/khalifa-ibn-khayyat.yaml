id: khalifa-ibn-khayyat
name:
  ar: خليفة بن خياط
  en: Khalifa ibn Khayyat
  translit: Khalīfah ibn Khayyāṭ
born: about 160
died: 240
prominence: 3
tradition: sunni
regions:
  - iraq
teachers:
  - sufyan-ibn-uyayna
  - abu-dawud-al-tayalisi
aliases:
  full:
    - خليفة بن خياط بن خليفة
  kunya:
    - أبو عمرو
  nisba:
    - العصفري
    - البصري
ids:
  shamela: 718
  openiti: 0240IbnKhayyatCusfuri
  wikidata: Q519405
  tdv: halife-b-hayyat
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
