- id: majma-al-bayan
  name:
    ar: مجمع البيان في تفسير القرآن
    en: Majma al-Bayan
    translit: Majmaʻ al-bayān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - مجمع البيان
    popular-name:
      - تفسير الطبرسي
      - تفسير مجمع البيان
    english-gloss:
      - The Confluence of Elucidation
  editions:
    - publisher: مؤسسة الأعلمي للمطبوعات
      place: بيروت
      year: 1415/1995
      volumes: 10
  ids:
    openiti: 0548IbnHasanTabarsi.TafsirMajmacBayan
  sources:
    - work: kahhala
      at: 8/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-wara
  name:
    ar: إعلام الورى بأعلام الهدى
    en: I'lam al-Wara
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: kahhala
      at: 8/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-jami
  name:
    ar: جوامع الجامع
    en: Jawami al-Jami
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-al-laali-li-al-fadl-ibn-al-hasan-al-tabrisi
  name:
    ar: نثر اللآلي للفضل بن الحسن الطبرسي
    en: Nathr al-La'ali li-l-Fadl ibn al-Hasan al-Tabrisi
    translit: Nathr al-laʼālī lil-Faḍl ibn al-Ḥasan al-Ṭabrisī
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0548IbnHasanTabarsi.NathrLaali
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: tdv
      at: tabersi
      for:
        - name
        - author
    - work: openiti
      at: 0548IbnHasanTabarsi.NathrLaali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adab-al-diniyya
  name:
    ar: الآداب الدينية للخزانة المعينية
    en: al-Adab al-Diniyya li-l-Khizana al-Mu'iniyya
    translit: al-Ādāb al-dīnīyah lil-khizānah al-Muʻīnīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: tdv
      at: tabersi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-al-shafi
  name:
    ar: الكافي الشافي من كتاب الكشاف
    en: al-Kafi al-Shafi min Kitab al-Kashshaf
    translit: al-Kāfī al-shāfī min kitāb al-Kashshāf
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - author
    - work: tdv
      at: tabersi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taj-al-mawalid
  name:
    ar: تاج المواليد
    en: Taj al-Mawalid
    translit: Tāj al-mawālīd
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0548IbnHasanTabarsi.TajMawalid
  sources:
    - work: openiti
      at: 0548IbnHasanTabarsi.TajMawalid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-abid-wa-munyat-al-zahid
  name:
    ar: غنية العابد ومنية الزاهد
    en: Ghunyat al-Abid wa-Munyat al-Zahid
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 8/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
  review:
    status: model-labelled
