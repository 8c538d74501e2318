id: muhammad-sulayman-al-mansurfuri
name:
  ar: محمد سليمان المنصورفوري
  en: Muhammad Sulayman al-Mansurfuri
died: 1348
prominence: 2
regions:
  - south-asia
ids:
  shamela: 2651
  openiti: 1348MuhammadSulaymanMansurpuri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
