- id: al-ikhtiyar-li-talil-al-mukhtar
  name:
    ar: الاختيار لتعليل المختار
    en: al-Ikhtiyar li-Ta'lil al-Mukhtar
    translit: al-Ikhtiyār li-taʻlīl al-Mukhtār
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الاختيار
  editions:
    - shamela: 1066
      editor: محمود أبو دقيقة
      publisher: مطبعة الحلبي
      place: القاهرة
      year: 1356/1937
      volumes: 5
  relations:
    commentary-on:
      - al-mukhtar-li-al-fatwa
  ids:
    openiti: 0683IbnMahmudMajdDinMawsili.IkhtiyarLiTaclil
  sources:
    - work: kahhala
      at: 6/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-li-al-fatwa
  name:
    ar: المختار للفتوى
    en: al-Mukhtar li-l-Fatwa
    translit: al-Mukhtār lil-fatwá
  genres:
    - hanafi-fiqh
  prominence: 3
  note: "Shamela has no separate copy, but has a commentary on it: al-Ikhtiyar li-Ta'lil al-Mukhtar."
  sources:
    - work: kahhala
      at: 6/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mushtamil-ala-masail-al-mukhtasar
  name:
    ar: المشتمل على مسائل المختصر
    en: al-Mushtamil ala Masa'il al-Mukhtasar
    translit: al-Mushtamil ʻalá masāʼil al-Mukhtaṣar
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/147
      for:
        - name
        - author
    - work: tdv
      at: mevsili-abdullah-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jami-al-kabir-ibn-mawdud-al-mawsili
  name:
    ar: شرح الجامع الكبير لابن مودود الموصلي
    en: Sharh al-Jami al-Kabir li-Ibn Mawdud al-Mawsili
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-kabir-al-shaybani
  sources:
    - work: kahhala
      at: 6/147
      for:
        - name
        - author
    - work: hadiyya
      at: 1/462
      for:
        - name
        - author
    - work: tdv
      at: mevsili-abdullah-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled
