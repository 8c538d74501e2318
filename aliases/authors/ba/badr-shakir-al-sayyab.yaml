id: badr-shakir-al-sayyab
name:
  ar: بدر شاكر السياب
  en: Badr Shakir al-Sayyab
  translit: Badr Shākir al-Sayyāb
died: 1384
prominence: 4
fields:
  - poet
regions:
  - iraq
ids:
  openiti: 1384BadrShakirSayyab
review:
  status: model-labelled
