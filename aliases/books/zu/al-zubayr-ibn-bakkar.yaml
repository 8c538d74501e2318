- id: jamharat-nasab-quraysh
  name:
    ar: جمهرة نسب قريش وأخبارها
    en: Jamharat Nasab Quraysh wa Akhbariha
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
  ids:
    openiti: 0256ZubayrIbnBakkar.JamharatNasabQuraysh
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
  ids:
    openiti: 0256ZubayrIbnBakkar.AkhbarMuwaffaqiyyat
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
  ids:
    openiti: 0256ZubayrIbnBakkar.Muntakhab
  review:
    status: model-labelled
