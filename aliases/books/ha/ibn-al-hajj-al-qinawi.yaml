- id: hazz-al-ghalasim-fi-ifham-al-mukhasim
  name:
    ar: حز الغلاصم في إفحام المخاصم عند جريان النظر في أحكام القدر
    en: Hazz al-Ghalasim fi Ifham al-Mukhasim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6550
      editor: عبد الله عمر البارودي
      publisher: مؤسسة الكتب الثقافية
      year: 1405
  ids:
    openiti: 0598IbnIbrahimIbnHajjQunawi.HazzGhalasim
  sources:
    - work: hadiyya
      at: 1/419
      for:
        - author
  review:
    status: model-labelled

- id: al-lulua-al-maknuna-wa-al-yatima-al-masuna
  name:
    ar: اللؤلؤة المكنونة واليتيمة المصونة
    en: al-Lu'lu'a al-Maknuna wa-l-Yatima al-Masuna
    translit: al-Luʼluʼah al-maknūnah wa-al-yatīmah al-maṣūnah
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1570
      for:
        - name
        - author
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
    - work: kahhala
      at: 4/311
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-fi-tashil-al-ibara
  name:
    ar: الإشارة في تسهيل العبارة
    en: al-Ishara fi Tashil al-Ibara
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 4/311
      for:
        - name
        - author
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
    - work: kashf
      at: 1/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-dhihn-al-wai-fi-islah-al-raiyya-wa-l-rai
  name:
    ar: تهذيب ذهن الواعي في إصلاح الرعية والراعي
    en: Tahdhib Dhihn al-Wa'i fi Islah al-Ra'iyya wa-l-Ra'i
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 4/311
      for:
        - name
        - author
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
  review:
    status: model-labelled
