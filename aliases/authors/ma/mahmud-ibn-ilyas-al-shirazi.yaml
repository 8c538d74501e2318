id: mahmud-ibn-ilyas-al-shirazi
name:
  ar: محمود بن إلياس الشيرازي
  en: Mahmud ibn Ilyas al-Shirazi
  translit: Maḥmūd ibn Ilyās al-Shīrāzī
died: 730
prominence: 2
fields:
  - physician
regions:
  - iran
aliases:
  full:
    - محمود بن إلياس
  laqab:
    - نجم الدين
ids:
  openiti: 0730NajmDinShirazi
  tdv: sirazi-mahmud-b-ilyas
sources:
  - work: kahhala
    at: 12/153
    for:
      - name
      - died
  - work: openiti
    at: 0730NajmDinShirazi
    for:
      - name
      - died
  - work: fihrist
    at: person_8298251
    for:
      - name
  - work: tdv
    at: sirazi-mahmud-b-ilyas
    for:
      - name
      - died
review:
  status: model-labelled
