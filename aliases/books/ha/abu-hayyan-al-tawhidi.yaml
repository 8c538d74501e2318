- id: al-imta-wa-al-muanasa
  name:
    ar: الإمتاع والمؤانسة
    en: al-Imta wa-l-Mu'anasa
    translit: al-Imtāʻ wa-al-muʼānasah
  genres:
    - literature
  prominence: 4
  aliases:
    english-gloss:
      - Enjoyment and Conviviality
      - The Book of Enjoyment and Good Company
      - Delight and Entertainment
  editions:
    - shamela: 10521
      publisher: المكتبة العصرية
      place: بيروت
      year: 1424
      volumes: 1
    - editor: أحمد أمين وأحمد الزين
      publisher: لجنة التأليف والترجمة والنشر
      place: القاهرة
      year: 1939-1944 CE
      volumes: 3
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - name
        - author
    - work: kahhala
      at: 7/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-basair-wa-al-dhakhair
  name:
    ar: البصائر والذخائر
    en: al-Basa'ir wa-l-Dhakha'ir
    translit: al-Baṣāʼir wa-al-dhakhāʼir
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - Insights and Treasures
  editions:
    - shamela: 26423
      editor: وداد القاضي
      publisher: دار صادر
      place: بيروت
      year: 1408/1988
      volumes: 10
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - author
    - work: zirikli
      at: أبو الحيان التوحيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqabasat
  name:
    ar: المقابسات
    en: al-Muqabasat
  genres:
    - philosophy
    - literature
  prominence: 2
  editions:
    - shamela: 10916
      editor: حسن السندوبي
      publisher: دار سعاد الصباح
      year: 1992 CE
      volumes: 1
  sources:
    - work: kashf
      at: 2/1778
      for:
        - name
        - author
    - work: zirikli
      at: أبو الحيان التوحيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-al-wazirayn
  name:
    ar: أخلاق الوزيرين
    en: Akhlaq al-Wazirayn
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - مثالب الوزيرين
    english-gloss:
      - The Morals of the Two Viziers
  editions:
    - shamela: 12541
      editor: محمد بن تاويت الطنجي
      publisher: دار صادر
      place: بيروت
      year: 1412/1992
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - author
    - work: zirikli
      at: أبو الحيان التوحيدي
      for:
        - author
  review:
    status: model-labelled

- id: al-sadaqa-wa-al-sadiq
  name:
    ar: الصداقة والصديق
    en: al-Sadaqa wa-l-Sadiq
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - On Friendship and Friends
  editions:
    - shamela: 11485
      editor: إبراهيم الكيلاني
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1419/1998
      volumes: 1
  sources:
    - work: idah
      at: 2/65
      for:
        - name
        - author
    - work: zirikli
      at: أبو الحيان التوحيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-al-ilahiyya-al-tawhidi
  name:
    ar: الإشارات الإلهية
    en: al-Isharat al-Ilahiyya
  genres:
    - sufism
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - name
        - author
    - work: kahhala
      at: 7/205
      for:
        - name
        - author
    - work: zirikli
      at: أبو الحيان التوحيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ibn-jinni-fi-shir-al-mutanabbi
  name:
    ar: الرد على ابن جني في شعر المتنبي
    en: al-Radd ala Ibn Jinni fi Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/205
      for:
        - name
        - author
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-arifin-abu-hayyan-al-tawhidi
  name:
    ar: رياض العارفين لأبي حيان التوحيدي
    en: Riyad al-Arifin li-Abi Hayyan al-Tawhidi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
    - work: idah
      at: 1/602
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhadarat-wa-l-munazarat
  name:
    ar: المحاضرات والمناظرات
    en: al-Muhadarat wa-l-Munazarat
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
    - work: idah
      at: 2/440
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hajj-al-aqli-idha-daqa-al-fada
  name:
    ar: الحج العقلي إذا ضاق الفضاء عن الحج الشرعي
    en: al-Hajj al-Aqli idha Daqa al-Fada an al-Hajj al-Shar'i
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - author
  review:
    status: model-labelled
