- id: masalik-al-absar
  name:
    ar: مسالك الأبصار في ممالك الأمصار
    en: Masalik al-Absar
    translit: Masālik al-abṣār fī mamālik al-amṣār
  genres:
    - geography
    - history
  prominence: 3
  aliases:
    short-title:
      - مسالك الأبصار
    english-gloss:
      - Pathways of Vision in the Realms of the Metropolises
  editions:
    - shamela: 11790
      publisher: المجمع الثقافي
      place: أبو ظبي
      year: 1423
  ids:
    openiti: 0749IbnFadlAllahCumari.MasalikAbsar
  sources:
    - work: kashf
      at: 2/1662
      for:
        - name
        - author
    - work: hadiyya
      at: 1/110
      for:
        - author
    - work: kahhala
      at: 2/204
      for:
        - name
        - author
    - work: fihrist
      at: work_4570
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarif-bi-al-mustalah-al-sharif
  name:
    ar: التعريف بالمصطلح الشريف
    en: al-Ta'rif bi-l-Mustalah al-Sharif
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 37051
      editor: محمد حسين شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1408/1988
      volumes: 1
  ids:
    openiti: 0749IbnFadlAllahCumari.TacrifBiMustalahSharif
  sources:
    - work: kashf
      at: 1/420
      for:
        - name
        - author
    - work: hadiyya
      at: 1/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: subabat-al-mushtaq
  name:
    ar: صبابة المشتاق
    en: Subabat al-Mushtaq
    translit: Ṣubābat al-mushtāq
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1070
      for:
        - name
        - author
    - work: hadiyya
      at: 1/110
      for:
        - name
        - author
    - work: kahhala
      at: 2/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawadil-al-samar
  name:
    ar: فواضل السمر في فضائل آل عمر
    en: Fawadil al-Samar fi Fada'il Al Umar
    translit: Fawāḍil al-samar fī faḍāʼil Āl ʻUmar
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1293
      for:
        - author
    - work: hadiyya
      at: 1/110
      for:
        - author
    - work: kahhala
      at: 2/204
      for:
        - author
  review:
    status: model-labelled

- id: damat-al-baki-wa-yaqzat-al-sahi
  name:
    ar: دمعة الباكي ويقظة الساهي
    en: Dam'at al-Baki wa-Yaqzat al-Sahi
    translit: Damʻat al-bākī wa-yaqẓat al-sāhī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/761
      for:
        - name
        - author
    - work: hadiyya
      at: 1/110
      for:
        - author
    - work: kahhala
      at: 2/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shatawiyyat-li-ibn-fadl-allah-al-umari
  name:
    ar: الشتويات لابن فضل الله العمري
    en: al-Shatawiyyat li-Ibn Fadl Allah al-Umari
    translit: al-Shatawīyāt li-Ibn Faḍl Allāh al-ʻUmarī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0749IbnFadlAllahCumari.Shitawiyat
  sources:
    - work: openiti
      at: 0749IbnFadlAllahCumari.Shitawiyat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-wafa-li-mashahir-al-khulafa
  name:
    ar: حسن الوفا لمشاهير الخلفا
    en: Husn al-Wafa li-Mashahir al-Khulafa
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/110
      for:
        - name
        - author
    - work: kashf
      at: 1/668
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-khatir
  name:
    ar: تذكرة الخاطر
    en: Tadhkirat al-Khatir
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/110
      for:
        - name
        - author
    - work: kashf
      at: 1/385
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dawa-l-mustajaba-ibn-fadl-allah-al-umari
  name:
    ar: الدعوة المستجابة لابن فضل الله العمري
    en: al-Da'wa-l-Mustajaba li-Ibn Fadl Allah al-Umari
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/110
      for:
        - name
        - author
    - work: kashf
      at: 1/756
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafhat-al-rawd
  name:
    ar: نفحة الروض
    en: Nafhat al-Rawd
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/110
      for:
        - name
        - author
    - work: kashf
      at: 2/1968
      for:
        - name
        - author
  review:
    status: model-labelled
