id: abu-al-qasim-al-shabbi
name:
  ar: أبو القاسم الشابي
  en: Abu al-Qasim al-Shabbi
  translit: Abū al-Qāsim al-Shābbī
died: 1353
prominence: 4
regions:
  - ifriqiya
ids:
  openiti: 1353AbuQasimShabi
review:
  status: model-labelled
