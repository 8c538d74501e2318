id: fath-allah-al-shirwani
name:
  ar: فتح الله الشرواني
  en: Fath Allah al-Shirwani
  translit: Fatḥ Allāh al-Shirwānī
died: 891
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - anatolia
aliases:
  full:
    - فتح الله بن أبي يزيد بن عبد العزيز
  nisba:
    - الشابراني
ids:
  tdv: fethullah-es-sirvani
sources:
  - work: tdv
    at: fethullah-es-sirvani
    for:
      - name
      - died
review:
  status: model-labelled
