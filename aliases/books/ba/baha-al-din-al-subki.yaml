- id: arus-al-afrah
  name:
    ar: عروس الأفراح في شرح تلخيص المفتاح
    en: Arus al-Afrah
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - عروس الأفراح
  editions:
    - shamela: 11151
      editor: عبد الحميد هنداوي
      publisher: المكتبة العصرية
      place: بيروت
      year: 1423/2003
      volumes: 2
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0773BahaDinSubki.CarusAfrah
  sources:
    - work: kashf
      at: 1/477
      for:
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/12
      for:
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-musafir
  name:
    ar: هدية المسافر إلى النور السافر
    en: Hadiyyat al-Musafir ila al-Nur al-Safir
    translit: Hadīyat al-musāfir ilá al-nūr al-sāfir
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: idah
      at: 2/728
      for:
        - name
        - author
    - work: tdv
      at: subki-bahaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takmilat-sharh-al-minhaj-baha-al-din-al-subki
  name:
    ar: تكملة شرح المنهاج لبهاء الدين السبكي
    en: Takmilat Sharh al-Minhaj li-Baha al-Din al-Subki
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    continuation-of:
      - al-ibtihaj-fi-sharh-al-minhaj
  sources:
    - work: kahhala
      at: 2/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: tdv
      at: subki-bahaeddin
      for:
        - name
        - author
  review:
    status: model-labelled
