id: wisal-al-shirazi
name:
  ar: وصال الشيرازي
  en: Wisal al-Shirazi
  translit: Wiṣāl al-Shīrāzī
died: 1262
prominence: 2
fields:
  - poet
regions:
  - iran
aliases:
  full:
    - محمد شفيع بن محمد إسماعيل
ids:
  tdv: visal-i-sirazi
sources:
  - work: tdv
    at: visal-i-sirazi
    for:
      - name
      - died
  - work: fihrist
    at: person_170044505
    for:
      - name
review:
  status: model-labelled
