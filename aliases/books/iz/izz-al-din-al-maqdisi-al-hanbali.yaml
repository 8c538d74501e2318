- id: manzumat-mufradat-ahmad-li-izz-al-din-al-maqdisi-al-hanbali
  name:
    ar: منظومة مفردات أحمد لعز الدين المقدسي الحنبلي
    en: Manzumat Mufradat Ahmad li-Izz al-Din al-Maqdisi al-Hanbali
    translit: Manẓūmat mufradāt Aḥmad li-ʻIzz al-Dīn al-Maqdisī al-Ḥanbalī
  genres:
    - hanbali-fiqh
  prominence: 1
  ids:
    openiti: 0821IbnCaliMaqdisi.ManzumatMufradatAhmad
  sources:
    - work: openiti
      at: 0821IbnCaliMaqdisi.ManzumatMufradatAhmad
      for:
        - name
        - author
  review:
    status: model-labelled
