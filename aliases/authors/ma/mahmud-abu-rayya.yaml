id: mahmud-abu-rayya
name:
  ar: محمود أبو رية
  en: Mahmud Abu Rayya
  translit: Maḥmūd Abū Rayyah
died: 1390
prominence: 2
regions:
  - egypt
ids:
  openiti: 1390MahmudAbuRayya
sources:
  - work: openiti
    at: 1390MahmudAbuRayya
    for:
      - name
      - died
review:
  status: model-labelled
