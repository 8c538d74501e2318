- id: tuhfat-al-majd-al-sarih
  name:
    ar: تحفة المجد الصريح في شرح كتاب الفصيح
    en: Tuhfat al-Majd al-Sarih
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 13274
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0691IbnYusufLabli.TuhfatMajd
  sources:
    - work: hadiyya
      at: 1/100
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fahrasat-al-labli
  name:
    ar: فهرسة اللبلي
    en: Fahrasat al-Labli
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10731
      editor: ياسين يوسف بن عياش وعواد عبد ربه أبو زينة
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1408/1988
      volumes: 1
  sources:
    - work: shamela
      at: "10731"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: washy-al-hulal
  name:
    ar: وشي الحلل في شرح أبيات الجمل
    en: Washy al-Hulal fi Sharh Abyat al-Jumal
    translit: Washy al-ḥulal fī sharḥ abyāt al-Jumal
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-jumal-al-zajjaji
  sources:
    - work: hadiyya
      at: 1/100
      for:
        - name
        - author
    - work: tdv
      at: lebli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-talbis
  name:
    ar: رفع التلبيس في معرفة التجنيس
    en: Raf al-Talbis fi Ma'rifat al-Tajnis
    translit: Rafʻ al-talbīs fī maʻrifat al-tajnīs
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/100
      for:
        - author
      says:
        name: رفع التلبيس عن معرفة التجنيس
    - work: idah
      at: 1/578
      for:
        - author
      says:
        name: رفع التلبيس عن معرفة التجنيس
    - work: kahhala
      at: 2/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-amal
  name:
    ar: بغية الآمال بمعرفة النطق بجميع مستقبلات الأفعال
    en: Bughyat al-Amal bi-Ma'rifat al-Nutq bi-Jami Mustaqbalat al-Af'al
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/100
      for:
        - name
        - author
    - work: kashf
      at: 1/247
      for:
        - name
        - author
  review:
    status: model-labelled
