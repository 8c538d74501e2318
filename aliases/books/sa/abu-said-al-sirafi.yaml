- id: sharh-kitab-sibawayh-al-sirafi
  name:
    ar: شرح كتاب سيبويه
    en: Sharh Kitab Sibawayh
    translit: Sharḥ Kitāb Sībawayh
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 17726
      editor: أحمد حسن مهدلي وعلي سيد علي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 2008 CE
      volumes: 5
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0368AbuSacidSirafi.SharhKitabSibawayhi
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-nahwiyyin-al-basriyyin
  name:
    ar: أخبار النحويين البصريين
    en: Akhbar al-Nahwiyyin al-Basriyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 26338
      editor: طه محمد الزيني ومحمد عبد المنعم خفاجي والمدرسين بالأزهر الشريف
      publisher: مكتبة مصطفى البابي الحلبي
  ids:
    openiti: 0368AbuSacidSirafi.AkhbarNahwiyyin
  sources:
    - work: ibn-al-nadim
      at: "68"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawait-kitab-sibawayh
  name:
    ar: فوائت كتاب سيبويه
    en: Fawa'it Kitab Sibawayh
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 18283
      editor: محمد عبد المطلب البكاء
      publisher: دار الشؤون الثقافية العامة
      place: بغداد
      year: 2000 CE
  relations:
    study-of:
      - kitab-sibawayh
  ids:
    openiti: 0368AbuSacidSirafi.FawaitKitabSibawayhi
  sources:
    - work: openiti
      at: 0368AbuSacidSirafi.FawaitKitabSibawayhi
      for:
        - author
    - work: shamela
      at: "18283"
      for:
        - name
        - author
  review:
    status: model-labelled
