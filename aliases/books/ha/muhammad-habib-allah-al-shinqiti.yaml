- id: al-khulasa-al-nafia-al-aliyya-al-muayyada
  name:
    ar: الخلاصة النافعة العلية المؤيدة بحديث الرحمة المسلسل بالأولية
    en: al-Khulasa al-Nafi'a al-Aliyya al-Mu'ayyada bi-Hadith al-Rahma al-Musalsal bi-l-Awwaliyya
    translit: al-Khulāṣah al-nāfiʻah al-ʻalīyah al-muʼayyadah bi-ḥadīth al-raḥmah al-musalsal bi-al-awwalīyah
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 9/176
      for:
        - name
        - author
    - work: tdv
      at: sinkiti-muhammed-habibullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-muslim
  name:
    ar: زاد المسلم فيما اتفق عليه البخاري ومسلم
    en: Zad al-Muslim fima Ittafaqa Alayhi al-Bukhari wa-Muslim
    translit: Zād al-Muslim fīmā ittafaqa ʻalayhi al-Bukhārī wa-Muslim
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 9/176
      for:
        - name
        - author
    - work: tdv
      at: sinkiti-muhammed-habibullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikmal-al-minna
  name:
    ar: إكمال المنة باتصال سند المصافحة المدخلة للجنة
    en: Ikmal al-Minna bi-Ittisal Sanad al-Musafaha al-Mudkhila li-l-Janna
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/176
      for:
        - name
        - author
    - work: tdv
      at: sinkiti-muhammed-habibullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-mughith
  name:
    ar: هدية المغيث في أمراء المؤمنين في الحديث
    en: Hadiyyat al-Mughith fi Umara al-Mu'minin fi al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/176
      for:
        - name
        - author
    - work: tdv
      at: sinkiti-muhammed-habibullah
      for:
        - name
        - author
  review:
    status: model-labelled
