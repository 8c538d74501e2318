- id: izhar-al-haqq
  name:
    ar: إظهار الحق
    en: Izhar al-Haqq
    translit: Iẓhār al-ḥaqq
  genres:
    - sects
  prominence: 3
  aliases:
    english-title:
      - The Truth Revealed
    english-gloss:
      - The Demonstration of the Truth
  translations:
    - language: ur
      title: بائبل سے قرآن تک
    - language: fr
      title: Manifestation de la vérité
  editions:
    - shamela: 22721
      editor: محمد أحمد محمد عبد القادر خليل ملكاوي
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1410/1989
      volumes: 4
  ids:
    openiti: 1308IbnKhalilHindiCuthmani.IzharHaqq
  review:
    status: model-labelled

- id: al-munazara-al-taqririyya
  name:
    ar: المناظرة التقريرية بين الشيخ رحمت الله الهندي والقسيس بفندر
    en: al-Munazara al-Taqririyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6546
      editor: محمد عبد الحليم مصطفى أبو السعد
      publisher: مطبعة الجبلاوي
      place: القاهرة
      year: 1405
  ids:
    openiti: 1308IbnKhalilHindiCuthmani.MunazaraTaqririyya
  review:
    status: model-labelled

- id: al-tanbihat-fi-ithbat-al-ihtiyaj
  name:
    ar: التنبيهات في إثبات الاحتياج إلى البعثة والحشر
    en: al-Tanbihat fi Ithbat al-Ihtiyaj ila al-Bi'tha wa-l-Hashr
    translit: al-Tanbīhāt fī ithbāt al-iḥtiyāj ilá al-biʻthah wa-al-ḥashr
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/366
      for:
        - author
    - work: idah
      at: 1/323
      for:
        - name
        - author
    - work: kahhala
      at: 4/153
      for:
        - author
    - work: tdv
      at: rahmetullah-el-hindi
      for:
        - name
        - author
  review:
    status: model-labelled
