id: rashid-al-din-al-watwat
name:
  ar: رشيد الدين الوطواط
  en: Rashid al-Din al-Watwat
died: 573 or 578
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمد بن عبد الجليل
ids:
  openiti: 0573RashidDinWatwat
  viaf: "13748246"
  tdv: vatvat-residuddin
review:
  status: model-labelled
