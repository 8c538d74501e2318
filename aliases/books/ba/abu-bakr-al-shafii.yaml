- id: al-ghaylaniyyat
  name:
    ar: الغيلانيات
    en: al-Ghaylaniyyat
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - الفوائد الشهير بالغيلانيات
  editions:
    - shamela: 772
      editor: حلمي كامل أسعد عبد الهادي
      publisher: دار ابن الجوزي
      year: 1417/1997
      volumes: 1
  ids:
    openiti: 0354IbnCabdAllahBazzaz.Fawaid
  review:
    status: model-labelled
