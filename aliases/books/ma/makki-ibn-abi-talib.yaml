- id: al-hidaya-ila-bulugh-al-nihaya
  name:
    ar: الهداية إلى بلوغ النهاية
    en: al-Hidaya ila Bulugh al-Nihaya
    translit: al-Hidāyah ilá bulūgh al-nihāyah
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير مكي
  editions:
    - shamela: 22593
      publisher: مجموعة بحوث الكتاب والسنة
      year: 1429/2008
      volumes: 13
  ids:
    openiti: 0437MakkiIbnHammushQaysi.Hidaya
  sources:
    - work: hadiyya
      at: 2/471
      for:
        - name
        - author
    - work: kahhala
      at: 13/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mushkil-irab-al-quran
  name:
    ar: مشكل إعراب القرآن
    en: Mushkil I'rab al-Qur'an
    translit: Mushkil iʻrāb al-Qurʼān
  genres:
    - quranic-sciences
    - grammar
  prominence: 3
  editions:
    - shamela: 5538
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1405
      volumes: 2
  ids:
    openiti: 0437MakkiIbnHammushQaysi.MushkilIcrabQuran
  sources:
    - work: hadiyya
      at: 2/55
      for:
        - name
      says:
        author: أبو طالب المكي
  review:
    status: model-labelled

- id: al-kashf-an-wujuh-al-qiraat
  name:
    ar: الكشف عن وجوه القراءات السبع وعللها وحججها
    en: al-Kashf an Wujuh al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - الكشف عن وجوه القراءات
  editions:
    - shamela: 1271
      editor: محيي الدين رمضان
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1401/1981
      volumes: 2
  sources:
    - work: kashf
      at: 2/1491
      for:
        - author
    - work: hadiyya
      at: 2/471
      for:
        - author
    - work: kahhala
      at: 13/3
      for:
        - author
  review:
    status: model-labelled

- id: al-ibana-an-maani-al-qiraat
  name:
    ar: الإبانة عن معاني القراءات
    en: al-Ibana an Ma'ani al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8676
      editor: عبد الفتاح إسماعيل شلبي
      publisher: دار نهضة مصر
  ids:
    openiti: 0437MakkiIbnHammushQaysi.Ibana
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - author
  review:
    status: model-labelled

- id: al-riaya-li-tajwid-al-qiraa
  name:
    ar: الرعاية لتجويد القراءة وتحقيق لفظ التلاوة
    en: al-Ri'aya li-Tajwid al-Qira'a
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - الرعاية لتجويد القراءة
  sources:
    - work: kashf
      at: 1/908
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - author
    - work: kahhala
      at: 8/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabsira-fi-al-qiraat-al-sab
  name:
    ar: التبصرة في القراءات السبع
    en: al-Tabsira fi al-Qira'at al-Sab
    translit: al-Tabṣirah fī al-qirāʼāt al-sabʻ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/339
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: tdv
      at: mekki-b-ebu-talib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-li-nasikh-al-quran-wa-mansukhihi
  name:
    ar: الإيضاح لناسخ القرآن ومنسوخه
    en: al-Idah li-Nasikh al-Qur'an wa-Mansukhihi
    translit: al-Īḍāḥ li-nāsikh al-Qurʼān wa-mansūkhihi
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 13/3
      for:
        - name
        - author
    - work: tdv
      at: mekki-b-ebu-talib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzih-al-malaika
  name:
    ar: تنزيه الملائكة عن الذنوب وتفضيلهم على بني آدم
    en: Tanzih al-Mala'ika an al-Dhunub wa-Tafdiluhum ala Bani Adam
    translit: Tanzīh al-malāʼikah ʻan al-dhunūb wa-tafḍīluhum ʻalá banī Ādam
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/495
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-waqf-ala-kalla-wa-bala
  name:
    ar: الوقف على كلا وبلى
    en: al-Waqf ala Kalla wa-Bala
    translit: al-Waqf ʻalá kallā wa-balá
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/2024
      for:
        - author
      says:
        name: الوقف في كلا وبلى
    - work: hadiyya
      at: 2/471
      for:
        - author
  review:
    status: model-labelled

- id: al-yaat-al-mushaddada
  name:
    ar: الياءات المشددة في القرآن
    en: al-Ya'at al-Mushaddada fi al-Qur'an
    translit: al-Yāʼāt al-mushaddadah fī al-Qurʼān
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/2048
      for:
        - name
        - author
    - work: hadiyya
      at: 2/471
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntaqa-fi-al-akhbar-makki-ibn-abi-talib
  name:
    ar: المنتقى في الأخبار لمكي بن أبي طالب
    en: al-Muntaqa fi al-Akhbar li-Makki ibn Abi Talib
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/471
      for:
        - name
        - author
    - work: kashf
      at: 2/1851
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-ulama-fi-al-nafs-wa-l-ruh
  name:
    ar: اختلاف العلماء في النفس والروح
    en: Ikhtilaf al-Ulama fi al-Nafs wa-l-Ruh
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kashf
      at: 1/33
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mathur-an-malik-fi-ahkam-al-quran-wa-tafsirihi
  name:
    ar: المأثور عن مالك في أحكام القرآن وتفسيره
    en: al-Ma'thur an Malik fi Ahkam al-Qur'an wa-Tafsirihi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 13/3
      for:
        - name
        - author
    - work: hadiyya
      at: 2/471
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-ikhtilaf-al-qurra
  name:
    ar: التذكرة في اختلاف القراء
    en: al-Tadhkira fi Ikhtilaf al-Qurra
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kashf
      at: 1/393
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-al-ahzab
  name:
    ar: تسمية الأحزاب
    en: Tasmiyat al-Ahzab
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kashf
      at: 1/404
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-huruf-al-mudghama
  name:
    ar: الحروف المدغمة
    en: al-Huruf al-Mudghama
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kashf
      at: 1/660
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-saghair-wa-l-kabair-makki-ibn-abi-talib
  name:
    ar: الصغائر والكبائر لمكي بن أبي طالب
    en: al-Sagha'ir wa-l-Kaba'ir li-Makki ibn Abi Talib
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/471
      for:
        - name
        - author
    - work: kashf
      at: 2/1432
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-fi-al-qiraat-makki-ibn-abi-talib
  name:
    ar: الموجز في القراءات لمكي بن أبي طالب
    en: al-Mujaz fi al-Qira'at li-Makki ibn Abi Talib
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/471
      for:
        - name
        - author
    - work: kashf
      at: 2/1899
      for:
        - name
        - author
  review:
    status: model-labelled
