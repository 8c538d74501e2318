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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
