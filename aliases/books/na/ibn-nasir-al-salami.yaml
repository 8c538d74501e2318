- id: al-tanbih-ala-al-alfaz-fi-al-gharibayn
  name:
    ar: التنبيه على الألفاظ في الغريبين
    en: al-Tanbih ala al-Alfaz fi al-Gharibayn
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 38160
      editor: حسين بن عبد العزيز بن عمر باناجه
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1429/2008
      volumes: 1
  relations:
    study-of:
      - al-gharibayn
  ids:
    openiti: 0550IbnNasirAbuFadlSallami.TanbihCalaAlfaz
  sources:
    - work: hadiyya
      at: 2/92
      for:
        - author
  review:
    status: model-labelled

- id: manaqib-al-imam-ahmad-ibn-hanbal-li-ibn-nasir-al-salami
  name:
    ar: مناقب الإمام أحمد بن حنبل لابن ناصر السلامي
    en: Manaqib al-Imam Ahmad ibn Hanbal li-Ibn Nasir al-Salami
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/92
      for:
        - name
        - author
    - work: idah
      at: 2/560
      for:
        - name
        - author
    - work: kahhala
      at: 12/72
      for:
        - name
        - author
  review:
    status: model-labelled
