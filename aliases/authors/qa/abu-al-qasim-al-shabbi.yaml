id: abu-al-qasim-al-shabbi
name:
  ar: أبو القاسم الشابي
  en: Abu al-Qasim al-Shabbi
  translit: Abū al-Qāsim al-Shābbī
born: 1327
died: 1353
prominence: 4
fields:
  - poet
regions:
  - ifriqiya
aliases:
  full:
    - أبو القاسم بن محمد بن أبي القاسم
ids:
  openiti: 1353AbuQasimShabi
sources:
  - work: kahhala
    at: 8/121
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
