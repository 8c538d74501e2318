id: imam-al-din-al-riyadi
name:
  ar: إمام الدين الرياضي
  en: Imam al-Din al-Riyadi
  translit: Imām al-Dīn al-Riyāḍī
died: 1145
prominence: 2
fields:
  - astronomer
regions:
  - south-asia
aliases:
  full:
    - إمام الدين بن لطف الله بن أحمد
ids:
  tdv: imamuddin-er-riyazi
sources:
  - work: tdv
    at: imamuddin-er-riyazi
    for:
      - name
      - died
review:
  status: model-labelled
