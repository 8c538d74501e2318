- id: jamharat-al-islam-dhat-al-nathr-wa-al-nizam
  name:
    ar: جمهرة الإسلام ذات النثر والنظام
    en: Jamharat al-Islam Dhat al-Nathr wa-l-Nizam
    translit: Jamharat al-Islām dhāt al-nathr wa-al-niẓām
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0622MuslimIbnMahmudShayzari.JamharatIslam
  sources:
    - work: kahhala
      at: 12/233
      for:
        - name
        - author
    - work: tdv
      at: seyzeri-eminuddin
      for:
        - name
        - author
    - work: openiti
      at: 0622MuslimIbnMahmudShayzari.JamharatIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ajaib-al-ashar-wa-gharaib-al-akhbar
  name:
    ar: عجائب الأشعار وغرائب الأخبار
    en: Aja'ib al-Ash'ar wa-Ghara'ib al-Akhbar
    translit: ʻAjāʼib al-ashʻār wa-gharāʼib al-akhbār
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: seyzeri-eminuddin
      for:
        - name
        - author
  review:
    status: model-labelled
