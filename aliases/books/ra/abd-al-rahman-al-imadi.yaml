- id: al-rawda-al-rayya
  name:
    ar: الروضة الريا فيمن دفن بداريا
    en: al-Rawda al-Rayya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5864
      editor: عبده علي الأشعث
      publisher: دار المأمون للتراث
      place: دمشق
      year: 1408/1988
  ids:
    openiti: 1051Cimadi.RawdaRayya
  sources:
    - work: idah
      at: 1/594
      for:
        - name
        - author
    - work: hadiyya
      at: 1/549
      for:
        - name
        - author
    - work: kahhala
      at: 5/191
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-tawil
  name:
    ar: تحرير التأويل
    en: Tahrir al-Ta'wil
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 5/191
      for:
        - name
        - author
    - work: hadiyya
      at: 1/549
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-ibn-al-imad-li-ubbad-al-ibad
  name:
    ar: هدية ابن العماد لعباد العباد
    en: Hadiyyat Ibn al-Imad li-Ubbad al-Ibad
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - هدية ابن العماد
  sources:
    - work: kahhala
      at: 5/191
      for:
        - name
        - author
    - work: idah
      at: 2/724
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustata-min-al-zad
  name:
    ar: المستطاع من الزاد
    en: al-Mustata min al-Zad
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/191
      for:
        - name
        - author
    - work: hadiyya
      at: 1/549
      for:
        - name
        - author
  review:
    status: model-labelled
