- id: ikmal-al-ikmal-isa-ibn-masud-al-zawawi
  name:
    ar: إكمال الإكمال لعيسى بن مسعود الزواوي
    en: Ikmal al-Ikmal li-Isa ibn Mas'ud al-Zawawi
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-muslim
  sources:
    - work: hadiyya
      at: 1/809
      for:
        - name
        - author
  review:
    status: model-labelled
