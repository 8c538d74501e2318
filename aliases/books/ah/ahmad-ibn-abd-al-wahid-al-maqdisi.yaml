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
  sources:
    - work: shamela
      at: "30055"
      for:
        - name
        - author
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
      editor: مبارك بن سيف الهاجري
      publisher: الدار السلفية
      year: 1408/1988
  ids:
    openiti: 0623IbnCabdWahidBukhariMaqdisi.FadlJihad
  sources:
    - work: openiti
      at: 0623IbnCabdWahidBukhariMaqdisi.FadlJihad
      for:
        - author
    - work: shamela
      at: "27096"
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0623IbnCabdWahidBukhariMaqdisi.MajmucTakhrij
      for:
        - author
    - work: shamela
      at: "29768"
      for:
        - name
        - author
  review:
    status: model-labelled
