- id: hashiyat-al-tahtawi
  name:
    ar: حاشية الطحطاوي على مراقي الفلاح
    en: Hashiyat al-Tahtawi ala Maraqi al-Falah
    translit: Ḥāshiyat al-Ṭaḥṭāwī ʻalá Marāqī al-falāḥ
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الطحطاوي
  editions:
    - shamela: 11993
      editor: محمد عبد العزيز الخالدي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
  relations:
    gloss-on:
      - maraqi-al-falah
  ids:
    openiti: 1231IbnMuhammadHanafiTahtawi.HashiyaCalaMaraqi
  sources:
    - work: hadiyya
      at: 1/184
      for:
        - author
    - work: kahhala
      at: 2/81
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-tahtawi-ala-al-durr-al-mukhtar
  name:
    ar: حاشية الطحطاوي على الدر المختار
    en: Hashiyat al-Tahtawi ala al-Durr al-Mukhtar
    translit: Ḥāshiyat al-Ṭaḥṭāwī ʻalá al-Durr al-mukhtār
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-durr-al-mukhtar
  sources:
    - work: tdv
      at: tahtavi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
