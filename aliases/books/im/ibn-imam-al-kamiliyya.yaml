- id: taysir-al-wusul-ila-minhaj-al-usul
  name:
    ar: تيسير الوصول إلى منهاج الأصول
    en: Taysir al-Wusul ila Minhaj al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 18274
      editor: عبد الفتاح أحمد قطب الدخميسي
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1423/2002
      volumes: 6
  relations:
    commentary-on:
      - minhaj-al-wusul
  ids:
    openiti: 0874IbnImamKamiliyya.TaysirWusul
  sources:
    - work: hadiyya
      at: 2/206
      for:
        - author
  review:
    status: model-labelled
