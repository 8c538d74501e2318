- id: musalsal-al-idayn-jamal-al-din-ibn-al-sayrafi
  name:
    ar: مسلسل العيدين
    en: Musalsal al-Idayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27102
      editor: محمد بن تركي التركي
      publisher: دار الوطن
      year: 1420/1999
  sources:
    - work: shamela
      at: "27102"
      for:
        - author
  review:
    status: model-labelled

- id: daaim-al-islam-fi-wujub-al-dua-li-al-imam
  name:
    ar: دعائم الإسلام في وجوب الدعاء للإمام
    en: Da'a'im al-Islam fi Wujub al-Du'a li-l-Imam
    translit: Daʻāʼim al-Islām fī wujūb al-duʻāʼ lil-imām
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
    - work: kahhala
      at: 13/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: intihaz-al-furas-fiman-afta-bi-l-rukhas
  name:
    ar: انتهاز الفرص فيمن أفتى بالرخص
    en: Intihaz al-Furas fiman Afta bi-l-Rukhas
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 13/233
      for:
        - name
        - author
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
  review:
    status: model-labelled
