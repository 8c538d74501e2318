- id: al-nawadir-li-ahmad-ibn-muhammad-ibn-isa-al-ashari
  name:
    ar: النوادر لأحمد بن محمد بن عيسى الأشعري
    en: al-Nawadir li-Ahmad ibn Muhammad ibn Isa al-Ash'ari
    translit: al-Nawādir li-Aḥmad ibn Muḥammad ibn ʻĪsá al-Ashʻarī
  attribution: disputed
  attribution_note: Some scholars ascribe the extant text to al-Husayn ibn Sa'id al-Ahwazi.
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: openiti
      at: 0300IbnCisaAshcari.Nawadir
      for:
        - name
        - author
  review:
    status: model-labelled
