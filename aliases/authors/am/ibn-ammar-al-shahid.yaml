id: ibn-ammar-al-shahid
name:
  ar: ابن عمار الشهيد
  en: Ibn Ammar al-Shahid
died: 317
prominence: 2
aliases:
  full:
    - محمد بن أحمد بن محمد بن عمار
  kunya:
    - أبو الفضل
  nisba:
    - الجارودي
    - الهروي
ids:
  shamela: 1421
  openiti: 0317IbnCammarShahid
sources:
  - work: kahhala
    at: 9/13
    for:
      - died
  - work: hadiyya
    at: 2/30
    says:
      name: الجارودي
  - work: shamela
    for:
      - died
review:
  status: model-labelled
