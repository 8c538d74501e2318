id: al-muafa-ibn-ismail-al-mawsili
name:
  ar: المعافى بن إسماعيل الموصلي
  en: al-Mu'afa ibn Isma'il al-Mawsili
  translit: al-Muʻāfá ibn Ismāʻīl al-Mawṣilī
born: 551
died: 630
prominence: 2
school: shafii
fields:
  - exegete
  - jurist
regions:
  - jazira
aliases:
  full:
    - المعافى بن إسماعيل بن الحسين
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
ids:
  tdv: muafa-b-ismail
sources:
  - work: kahhala
    at: 12/301
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/465
    for:
      - name
      - died
  - work: tdv
    at: muafa-b-ismail
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_30700338
    for:
      - name
review:
  status: model-labelled
