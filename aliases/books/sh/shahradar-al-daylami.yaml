- id: musnad-al-firdaws
  name:
    ar: مسند الفردوس
    en: Musnad al-Firdaws
    translit: Musnad al-Firdaws
  genres:
    - hadith-collections
  prominence: 3
  sources:
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
  review:
    status: model-labelled
