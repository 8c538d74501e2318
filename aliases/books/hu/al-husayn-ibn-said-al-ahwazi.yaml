- id: al-mumin-li-al-husayn-ibn-said-al-ahwazi
  name:
    ar: المؤمن للحسين بن سعيد الأهوازي
    en: al-Mu'min li-l-Husayn ibn Sa'id al-Ahwazi
    translit: al-Muʼmin lil-Ḥusayn ibn Saʻīd al-Ahwāzī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: openiti
      at: 0300IbnSacidKufi.Mumin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhd-li-al-husayn-ibn-said-al-ahwazi
  name:
    ar: الزهد للحسين بن سعيد الأهوازي
    en: al-Zuhd li-l-Husayn ibn Sa'id al-Ahwazi
    translit: al-Zuhd lil-Ḥusayn ibn Saʻīd al-Ahwāzī
  genres:
    - piety
  prominence: 1
  sources:
    - work: openiti
      at: 0300IbnSacidKufi.Zuhd
      for:
        - name
        - author
  review:
    status: model-labelled
