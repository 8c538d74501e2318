id: al-muafa-ibn-imran-al-mawsili
name:
  ar: المعافى بن عمران الموصلي
  en: al-Mu'afa ibn Imran al-Mawsili
died: 185
prominence: 2
regions:
  - jazira
teachers:
  - sufyan-al-thawri
aliases:
  full:
    - المعافى بن عمران بن نفيل بن جابر
  kunya:
    - أبو مسعود
  nisba:
    - الأزدي
    - الموصلي
ids:
  shamela: 304
  openiti: 0185IbnCimranMawsili
  tdv: muafa-b-imran
sources:
  - work: kahhala
    at: 12/303
    for:
      - name
  - work: taqrib
    at: "6745"
    for:
      - name
  - work: tdv
    at: muafa-b-imran
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
