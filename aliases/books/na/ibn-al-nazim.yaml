- id: sharh-ibn-al-nazim
  name:
    ar: شرح ابن الناظم على ألفية ابن مالك
    en: Sharh Ibn al-Nazim
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - شرح ابن الناظم
  editions:
    - shamela: 18115
      editor: محمد باسل عيون السود
      publisher: دار الكتب العلمية
      year: 1420/2000
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0686IbnNazim.SharhAlfiyya
  sources:
    - work: shamela
      at: "18115"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-misbah-fi-ikhtisar-al-miftah
  name:
    ar: المصباح في اختصار المفتاح
    en: al-Misbah fi Ikhtisar al-Miftah
    translit: al-Miṣbāḥ fī ikhtiṣār al-Miftāḥ
  genres:
    - rhetoric
  prominence: 2
  relations:
    abridgement-of:
      - miftah-al-ulum
  sources:
    - work: kashf
      at: 2/1707
      for:
        - name
        - author
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: kahhala
      at: 11/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-adhhan-fi-al-maani-wa-l-bayan
  name:
    ar: روض الأذهان في المعاني والبيان
    en: Rawd al-Adhhan fi al-Ma'ani wa-l-Bayan
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 11/239
      for:
        - name
        - author
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: kashf
      at: 1/916
      for:
        - author
      says:
        name: روض الأذهان في البديع والمعاني والبيان
    - work: tdv
      at: ibnun-nazim
      for:
        - name
        - author
  review:
    status: model-labelled
