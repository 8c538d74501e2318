id: khalifa-ibn-khayyat
name:
  ar: خليفة بن خياط
  en: Khalifa ibn Khayyat
  translit: Khalīfah ibn Khayyāṭ
born: about 160
died: 240
prominence: 3
tradition: sunni
fields:
  - historian
  - traditionist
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
  - work: kahhala
    at: 4/108
    for:
      - name
      - died
  - work: hadiyya
    at: 1/350
    for:
      - name
    says:
      died: 246
  - work: zirikli
    at: خليفة العصفري
    for:
      - name
      - died
  - work: taqrib
    at: "1743"
    for:
      - name
      - died
  - work: tdv
    at: halife-b-hayyat
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
