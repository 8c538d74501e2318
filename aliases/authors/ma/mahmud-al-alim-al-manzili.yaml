id: mahmud-al-alim-al-manzili
name:
  ar: محمود العالم المنزلي
  en: Mahmud al-Alim al-Manzili
  translit: Maḥmūd al-ʻĀlim al-Manzilī
died: 1311
prominence: 1
fields:
  - philologist
regions:
  - egypt
sources:
  - work: kahhala
    at: 12/172
    for:
      - name
      - died
  - work: hadiyya
    at: 2/422
    for:
      - name
      - died
review:
  status: model-labelled
