id: ishaq-ibn-hunayn
name:
  ar: إسحاق بن حنين
  en: Ishaq ibn Hunayn
died: 298
prominence: 2
regions:
  - iraq
aliases:
  kunya:
    - أبو يعقوب
  nisba:
    - العبادي
ids:
  openiti: 0298IshaqIbnHunayn
  tdv: ishak-b-huneyn
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
