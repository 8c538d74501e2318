- id: tanbih-al-ghafilin-al-samarqandi
  name:
    ar: تنبيه الغافلين
    en: Tanbih al-Ghafilin
    translit: Tanbīh al-ghāfilīn
  genres:
    - piety
  prominence: 4
  aliases:
    full-title:
      - تنبيه الغافلين بأحاديث سيد الأنبياء والمرسلين
    english-gloss:
      - Admonition for the Neglectful
      - Warning to the Heedless
      - Awakening the Heedless
  translations:
    - language: tr
      title: Gafletten Kurtuluş
    - language: id
      title: Peringatan bagi Orang-orang yang Lupa
  editions:
    - shamela: 10488
      editor: يوسف علي بديوي
      publisher: دار ابن كثير
      place: دمشق
      year: 1421/2000
  ids:
    openiti: 0373AbuLaythSamarqandi.TanbihGhafilin
  sources:
    - work: kashf
      at: 1/487
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: kahhala
      at: 13/91
      for:
        - name
        - author
    - work: fihrist
      at: work_6167
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahr-al-ulum-al-samarqandi
  name:
    ar: بحر العلوم
    en: Bahr al-Ulum
    translit: Baḥr al-ʻulūm
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير السمرقندي
      - تفسير أبي الليث
  editions:
    - shamela: 23594
  ids:
    openiti: 0373AbuLaythSamarqandi.BahrCulum
  sources:
    - work: hadiyya
      at: 2/490
      for:
        - author
    - work: kahhala
      at: 13/91
      for:
        - author
  review:
    status: model-labelled

- id: bustan-al-arifin-al-samarqandi
  name:
    ar: بستان العارفين
    en: Bustan al-Arifin
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/243
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: kahhala
      at: 13/91
      for:
        - name
        - author
    - work: fihrist
      at: work_1630
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-masail-al-samarqandi
  name:
    ar: عيون المسائل
    en: Uyun al-Masa'il
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 14335
      editor: صلاح الدين الناهي
      publisher: مطبعة أسعد
      place: بغداد
      year: 1386
  ids:
    openiti: 0373AbuLaythSamarqandi.CuyunMasail
  sources:
    - work: kashf
      at: 2/1187
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khizanat-al-fiqh
  name:
    ar: خزانة الفقه
    en: Khizanat al-Fiqh
    translit: Khizānat al-fiqh
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/703
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: kahhala
      at: 13/91
      for:
        - name
        - author
    - work: tdv
      at: semerkandi-ebul-leys
      for:
        - name
        - author
    - work: fihrist
      at: work_2237
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-fi-al-salat-li-abi-al-layth-al-samarqandi
  name:
    ar: المقدمة في الصلاة لأبي الليث السمرقندي
    en: al-Muqaddima fi al-Salat li-Abi al-Layth al-Samarqandi
    translit: al-Muqaddimah fī al-ṣalāh li-Abī al-Layth al-Samarqandī
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مقدمة أبي الليث
  ids:
    openiti: 0373AbuLaythSamarqandi.Muqaddima
  sources:
    - work: tdv
      at: semerkandi-ebul-leys
      for:
        - name
        - author
    - work: fihrist
      at: work_3290
      for:
        - name
        - author
    - work: openiti
      at: 0373AbuLaythSamarqandi.Muqaddima
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nawazil-li-abi-al-layth-al-samarqandi
  name:
    ar: النوازل لأبي الليث السمرقندي
    en: al-Nawazil li-Abi al-Layth al-Samarqandi
    translit: al-Nawāzil li-Abī al-Layth al-Samarqandī
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: kashf
      at: 2/1981
      for:
        - name
        - author
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: kahhala
      at: 13/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtalif-al-riwaya
  name:
    ar: مختلف الرواية
    en: Mukhtalif al-Riwaya
  attribution: disputed
  attribution_note: It is also ascribed to Ala al-Din al-Usmandi al-Samarqandi.
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/490
      for:
        - name
        - author
    - work: kashf
      at: 2/1636
      for:
        - name
        - author
  review:
    status: model-labelled
