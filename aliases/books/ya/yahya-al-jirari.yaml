- id: daw-al-misbah-fi-al-asanid-al-sihah
  name:
    ar: ضوء المصباح في الأسانيد الصحاح
    en: Daw al-Misbah fi al-Asanid al-Sihah
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/209
      for:
        - name
        - author
  review:
    status: model-labelled
