id: ismail-al-suddi
name:
  ar: إسماعيل السدي
  en: Isma'il al-Suddi
  translit: Ismāʻīl al-Suddī
died: 127
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - السدي
    - السدي الكبير
  full:
    - إسماعيل بن عبد الرحمن
ids:
  tdv: suddi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
