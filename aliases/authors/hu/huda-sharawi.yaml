id: huda-sharawi
name:
  ar: هدى شعراوي
  en: Huda Sha'rawi
  translit: Hudá Shaʻrāwī
died: 1367
prominence: 3
regions:
  - egypt
ids:
  openiti: 1367HudaShacrawi
review:
  status: model-labelled
