- id: al-mubdi
  name:
    ar: المبدع في شرح المقنع
    en: al-Mubdi fi Sharh al-Muqni
    translit: al-Mubdiʻ fī sharḥ al-Muqniʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - المبدع
  editions:
    - shamela: 21619
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
      volumes: 8
      canonical: true
      reason: A widely cited printing.
    - shamela: 1262
      editor: خالد بن علي المشيقح وعبد العزيز بن عدنان العيدان وأنس بن عادل اليتامي
      publisher: دار ركائز
      place: الكويت
      year: 1442/2021
      volumes: 10
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0884AbuIshaqIbnMuflih.MubdicFiSharhMuqnic
  sources:
    - work: hadiyya
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsad-al-arshad
  name:
    ar: المقصد الأرشد في ذكر أصحاب الإمام أحمد
    en: al-Maqsad al-Arshad
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المقصد الأرشد
  editions:
    - shamela: 5890
      editor: عبد الرحمن بن سليمان العثيمين
      publisher: مكتبة الرشد
      place: الرياض
      year: 1410/1990
      volumes: 3
  ids:
    openiti: 0884AbuIshaqIbnMuflih.MaqsidArshad
  sources:
    - work: openiti
      at: 0884AbuIshaqIbnMuflih.MaqsidArshad
      for:
        - author
    - work: shamela
      at: "5890"
      for:
        - name
        - author
  review:
    status: model-labelled
