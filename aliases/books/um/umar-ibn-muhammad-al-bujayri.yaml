- id: al-jami-al-musnad-li-al-bujayri
  name:
    ar: الجامع المسند للبجيري
    en: al-Jami al-Musnad li-l-Bujayri
    translit: al-Jāmiʻ al-musnad lil-Bujayrī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0311IbnBajirBajiri.JamicMusnad
  sources:
    - work: openiti
      at: 0311IbnBajirBajiri.JamicMusnad
      for:
        - name
        - author
  review:
    status: model-labelled
