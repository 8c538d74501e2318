id: mualla-ibn-said-al-tanukhi
name:
  ar: معلى بن سعيد التنوخي
  en: Mu'alla ibn Sa'id al-Tanukhi
died: 353
prominence: 1
aliases:
  full:
    - معلى بن سعيد
  kunya:
    - أبو خازم
  nisba:
    - التنوخي
ids:
  shamela: 1301
  openiti: 0353IbnSacidTanukhi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
