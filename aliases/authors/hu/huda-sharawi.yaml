id: huda-sharawi
name:
  ar: هدى شعراوي
  en: Huda Sha'rawi
  translit: Hudá Shaʻrāwī
born: 1296
died: 1367
prominence: 3
regions:
  - egypt
aliases:
  full:
    - هدى بنت محمد سلطان
ids:
  openiti: 1367HudaShacrawi
sources:
  - work: kahhala
    at: 13/146
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
