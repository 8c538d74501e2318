- id: juz-min-takhrij-ahmad-ibn-abd-al-wahid-al-bukhari
  name:
    ar: جزء من تخريج أحمد بن عبد الواحد البخاري
    en: Juz min Takhrij Ahmad ibn Abd al-Wahid al-Bukhari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30055
  review:
    status: model-labelled

- id: fadl-al-jihad
  name:
    ar: فضل الجهاد
    en: Fadl al-Jihad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27096
  ids:
    openiti: 0623IbnCabdWahidBukhariMaqdisi.FadlJihad
  review:
    status: model-labelled

- id: majmu-takhrij-shams-al-din-al-maqdisi
  name:
    ar: مجموع تخريج شمس الدين المقدسي
    en: Majmu Takhrij Shams al-Din al-Maqdisi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29768
  ids:
    openiti: 0623IbnCabdWahidBukhariMaqdisi.MajmucTakhrij
  review:
    status: model-labelled
