- id: al-sanan-al-abyan
  name:
    ar: السنن الأبين والمورد الأمعن في المحاكمة بين الإمامين في السند المعنعن
    en: al-Sanan al-Abyan
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - السنن الأبين
  editions:
    - shamela: 6011
      editor: صلاح بن سالم المصراتي
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1417
  ids:
    openiti: 0721IbnRushaydSabti.SunanAbyan
  sources:
    - work: hadiyya
      at: 2/144
      for:
        - author
    - work: zirikli
      at: ابن رشيد السبتي
      for:
        - author
  review:
    status: model-labelled

- id: mil-al-ayba
  name:
    ar: ملء العيبة بما جمع بطول الغيبة
    en: Mil al-Ayba
  genres:
    - geography
    - biography
  prominence: 2
  aliases:
    short-title:
      - ملء العيبة
    popular-name:
      - رحلة ابن رشيد
  editions:
    - shamela: 12532
      editor: محمد الحبيب ابن الخوجة
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1408/1988
  ids:
    openiti: 0721IbnRushaydSabti.MalCayba
  sources:
    - work: idah
      at: 2/553
      for:
        - author
    - work: hadiyya
      at: 2/144
      for:
        - author
    - work: kahhala
      at: 11/93
      for:
        - author
    - work: zirikli
      at: ابن رشيد السبتي
      for:
        - author
  review:
    status: model-labelled

- id: ifadat-al-nasih
  name:
    ar: إفادة النصيح في التعريف بسند الجامع الصحيح
    en: Ifadat al-Nasih fi al-Ta'rif bi-Sanad al-Jami al-Sahih
    translit: Ifādat al-naṣīḥ fī al-taʻrīf bi-sanad al-Jāmiʻ al-ṣaḥīḥ
  genres:
    - hadith-sciences
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: ابن رشيد السبتي
      for:
        - name
        - author
    - work: tdv
      at: ibn-ruseyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-madhahib-fiman-yantaliqu-alayhi-ism-al-sahib
  name:
    ar: إيضاح المذاهب فيمن ينطلق عليه اسم الصاحب
    en: Idah al-Madhahib Fiman Yantaliqu Alayhi Ism al-Sahib
    translit: Īḍāḥ al-madhāhib fīman yanṭaliqu ʻalayhi ism al-ṣāḥib
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/209
      for:
        - author
    - work: hadiyya
      at: 2/144
      for:
        - author
    - work: kahhala
      at: 11/93
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarjuman-al-tarajim-ala-abwab-al-bukhari
  name:
    ar: ترجمان التراجم على أبواب البخاري
    en: Tarjuman al-Tarajim ala Abwab al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/144
      for:
        - name
        - author
    - work: tdv
      at: ibn-ruseyd
      for:
        - name
        - author
  review:
    status: model-labelled
