id: mundhir-ibn-said-al-balluti
name:
  ar: منذر بن سعيد البلوطي
  en: Mundhir ibn Sa'id al-Balluti
  translit: Mundhir ibn Saʻīd al-Ballūṭī
born: 273
died: 355
prominence: 2
fields:
  - jurist
  - litterateur
regions:
  - andalus
aliases:
  full:
    - منذر بن سعيد بن عبد الله
  kunya:
    - أبو الحكم
ids:
  tdv: belluti
sources:
  - work: kahhala
    at: 13/8
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/472
    for:
      - name
      - born
      - died
  - work: tdv
    at: belluti
    for:
      - name
      - born
      - died
review:
  status: model-labelled
