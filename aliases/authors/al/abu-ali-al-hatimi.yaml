id: abu-ali-al-hatimi
name:
  ar: أبو علي الحاتمي
  en: Abu Ali al-Hatimi
died: 388
prominence: 2
regions:
  - iraq
teachers:
  - abu-umar-al-zahid
aliases:
  known-as:
    - ابن المظفر الحاتمي
  full:
    - محمد بن الحسن بن المظفر
  kunya:
    - أبو علي
  nisba:
    - الحاتمي
ids:
  shamela: 876
  openiti: 0388IbnHasanHatimi
  tdv: hatimi
sources:
  - work: kahhala
    at: 9/222
    for:
      - name
      - died
  - work: hadiyya
    at: 2/56
    for:
      - name
      - died
  - work: tdv
    at: hatimi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
