- id: badhl-al-nazar-fi-al-usul
  name:
    ar: بذل النظر في الأصول
    en: Badhl al-Nazar fi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 133362
      editor: محمد زكي عبد البر
      publisher: مكتبة التراث
      place: القاهرة
      year: 1412/1992
  ids:
    openiti: 0552CalaUsmandi.Badhl
  sources:
    - work: idah
      at: 1/175
      for:
        - author
    - work: hadiyya
      at: 2/92
      for:
        - name
        - author
    - work: kahhala
      at: 10/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tariqat-al-khilaf-fi-al-fiqh
  name:
    ar: طريقة الخلاف في الفقه بين الأئمة الأسلاف
    en: Tariqat al-Khilaf fi al-Fiqh
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 133415
      editor: محمد زكي عبد البر
      publisher: مكتبة دار التراث
      place: القاهرة
      year: 1428/2007
  ids:
    openiti: 0552CalaUsmandi.Tariqa
  review:
    status: model-labelled

- id: al-hidaya-fi-al-kalam-al-ala-al-usmandi
  name:
    ar: الهداية في الكلام للعلاء الأسمندي
    en: al-Hidaya fi al-Kalam li-l-Ala al-Usmandi
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/130
      for:
        - name
        - author
    - work: kashf
      at: 2/2040
      for:
        - name
        - author
  review:
    status: model-labelled
