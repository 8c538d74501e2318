- id: al-maani-al-badia
  name:
    ar: المعاني البديعة في معرفة اختلاف أهل الشريعة
    en: al-Ma'ani al-Badi'a
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 95560
      editor: سيد محمد مهنى
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1999
      volumes: 2
  ids:
    openiti: 0792IbnCabdAllahRimiSardafi.MacaniBadica
  sources:
    - work: idah
      at: 2/505
      for:
        - author
    - work: hadiyya
      at: 2/173
      for:
        - author
  review:
    status: model-labelled

- id: bughyat-al-nasik-fi-kayfiyyat-al-manasik
  name:
    ar: بغية الناسك في كيفية المناسك
    en: Bughyat al-Nasik fi Kayfiyyat al-Manasik
    translit: Bughyat al-nāsik fī kayfīyat al-manāsik
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 1/250
      for:
        - name
        - author
    - work: hadiyya
      at: 2/173
      for:
        - author
      says:
        name: بغية الناسك في مناسك الحج
    - work: kahhala
      at: 10/203
      for:
        - author
      says:
        name: بغية الناسك في المناسك
  review:
    status: model-labelled

- id: ittifaq-al-ulama-jamal-al-din-al-raymi
  name:
    ar: اتفاق العلماء لجمال الدين الريمي
    en: Ittifaq al-Ulama li-Jamal al-Din al-Raymi
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/203
      for:
        - name
        - author
    - work: hadiyya
      at: 2/173
      for:
        - name
        - author
    - work: idah
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafqih-fi-sharh-al-tanbih
  name:
    ar: التفقيه في شرح التنبيه
    en: al-Tafqih fi Sharh al-Tanbih
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  sources:
    - work: kahhala
      at: 10/203
      for:
        - name
        - author
    - work: hadiyya
      at: 2/173
      for:
        - name
        - author
  review:
    status: model-labelled
