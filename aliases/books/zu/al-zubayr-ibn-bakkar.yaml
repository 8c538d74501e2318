- id: jamharat-nasab-quraysh
  name:
    ar: جمهرة نسب قريش وأخبارها
    en: Jamharat Nasab Quraysh wa-Akhbariha
  genres:
    - genealogy
  prominence: 2
  aliases:
    short-title:
      - جمهرة نسب قريش
  editions:
    - shamela: 26525
      editor: محمود محمد شاكر
      publisher: مطبعة المدني
      year: 1381
  ids:
    openiti: 0256ZubayrIbnBakkar.JamharatNasabQuraysh
  sources:
    - work: kahhala
      at: 4/180
      for:
        - author
    - work: ibn-al-nadim
      at: "123"
      for:
        - author
  review:
    status: model-labelled

- id: al-akhbar-al-muwaffaqiyyat
  name:
    ar: الأخبار الموفقيات
    en: al-Akhbar al-Muwaffaqiyyat
  genres:
    - history
    - literature
  prominence: 2
  aliases:
    short-title:
      - الموفقيات
  editions:
    - shamela: 28453
      editor: سامي مكي العاني
      publisher: عالم الكتب
      place: بيروت
      year: 1416/1996
  ids:
    openiti: 0256ZubayrIbnBakkar.AkhbarMuwaffaqiyyat
  sources:
    - work: idah
      at: 2/607
      for:
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-kitab-azwaj-al-nabi
  name:
    ar: المنتخب من كتاب أزواج النبي
    en: al-Muntakhab min Kitab Azwaj al-Nabi
  genres:
    - sira
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 6599
      editor: سكينة الشهابي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1403
  ids:
    openiti: 0256ZubayrIbnBakkar.Muntakhab
  sources:
    - work: openiti
      at: 0256ZubayrIbnBakkar.Muntakhab
      for:
        - author
    - work: shamela
      at: "6599"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wufud-al-numan
  name:
    ar: وفود النعمان على كسرى
    en: Wufud al-Nu'man ala Kisra
    translit: Wufūd al-Nuʻmān ʻalá Kisrá
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/373
      for:
        - name
        - author
    - work: idah
      at: 2/713
      for:
        - name
        - author
    - work: kahhala
      at: 4/180
      for:
        - author
  review:
    status: model-labelled

- id: al-aws-wa-al-khazraj-li-al-zubayr-ibn-bakkar
  name:
    ar: الأوس والخزرج للزبير بن بكار
    en: al-Aws wa-l-Khazraj li-l-Zubayr ibn Bakkar
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/372
      for:
        - name
        - author
    - work: idah
      at: 2/276
      for:
        - name
        - author
    - work: kahhala
      at: 4/180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nawadir-akhbar-al-nasab
  name:
    ar: نوادر أخبار النسب
    en: Nawadir Akhbar al-Nasab
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/373
      for:
        - name
        - author
    - work: idah
      at: 2/679
      for:
        - name
        - author
  review:
    status: model-labelled
