id: mahmud-al-khafif
name:
  ar: محمود الخفيف
  en: Mahmud al-Khafif
  translit: Maḥmūd al-Khafīf
died: 1380
prominence: 1
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1380MahmudKhafif
sources:
  - work: openiti
    at: 1380MahmudKhafif
    for:
      - name
      - died
review:
  status: model-labelled
