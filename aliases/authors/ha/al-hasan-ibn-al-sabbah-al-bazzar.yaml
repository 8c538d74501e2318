id: al-hasan-ibn-al-sabbah-al-bazzar
name:
  ar: الحسن بن الصباح البزار
  en: al-Hasan ibn al-Sabbah al-Bazzar
  translit: al-Ḥasan ibn al-Ṣabbāḥ al-Bazzār
died: 249
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - الحسن بن الصباح
  kunya:
    - أبو علي
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 3/231
    for:
      - name
      - died
review:
  status: model-labelled
