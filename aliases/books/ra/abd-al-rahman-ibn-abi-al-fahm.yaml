- id: al-fawaid-al-muntaqat-al-musammat-bi-mashyakhat-al-mawsil
  name:
    ar: الفوائد المنتقاة المسماة بمشيخة الموصل
    en: al-Fawa'id al-Muntaqat al-Musammat bi-Mashyakhat al-Mawsil
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - مشيخة الموصل
  editions:
    - shamela: 11026
  ids:
    openiti: 0655CabdMuncimTaqiDinShafici.Fawaid
  sources:
    - work: shamela
      at: "11026"
      for:
        - author
  review:
    status: model-labelled
