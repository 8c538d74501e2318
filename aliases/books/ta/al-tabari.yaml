- id: tafsir-al-tabari
  name:
    ar: تفسير الطبري
    en: Tafsir al-Tabari
    translit: Tafsīr al-Ṭabarī
  genres:
    - tafsir
  prominence: 5
  aliases:
    short-title:
      - جامع البيان
    full-title:
      - جامع البيان عن تأويل آي القرآن
      - جامع البيان في تأويل القرآن
      - جامع البيان في تفسير القرآن
    popular-name:
      - تفسير ابن جرير
    english-title:
      - The Comprehensive Exposition of the Interpretation of the Verses of the Qur'an
    english-gloss:
      - The Comprehensive Clarification of the Interpretation of the Verses of the Quran
  translations:
    - language: tr
      title: Taberî Tefsiri
  editions:
    - shamela: 7798
      editor: عبد الله التركي
      publisher: دار هجر
      place: القاهرة
      year: 1422/2001
      volumes: 26
      canonical: true
      reason: The complete critical edition, published by Dar Hajar.
    - shamela: 43
      publisher: دار التربية والتراث
      volumes: 24
    - publisher: مطبعة بولاق
      place: بولاق
      volumes: 30
  ids:
    openiti: 0310Tabari.JamicBayan
  sources:
    - work: idah
      at: 1/352
      for:
        - author
    - work: hadiyya
      at: 2/27
      for:
        - author
    - work: kahhala
      at: 9/147
      for:
        - author
  review:
    status: model-labelled

- id: tarikh-al-tabari
  name:
    ar: تاريخ الطبري
    en: Tarikh al-Tabari
    translit: Tārīkh al-Ṭabarī
  genres:
    - history
  prominence: 5
  aliases:
    full-title:
      - تاريخ الرسل والملوك
      - تاريخ الأمم والملوك
    popular-name:
      - تاريخ ابن جرير
    english-title:
      - The History of al-Tabari
    english-gloss:
      - History of the Prophets and Kings
      - History of the Messengers and Kings
      - The Annals of al-Tabari
      - History of Nations and Kings
  translations:
    - language: fr
      title: La Chronique de Tabari
    - language: tr
      title: Milletler ve Hükümdarlar Tarihi
    - language: ru
      title: История ат-Табари
  editions:
    - shamela: 9783
      editor: محمد أبو الفضل إبراهيم
      publisher: دار المعارف
      year: 1387/1967
      volumes: 11
    - editor: M. J. de Goeje
      publisher: Brill
      place: Leiden
      year: 1879-1901 CE
      volumes: 15
  sources:
    - work: kashf
      at: 1/297
      for:
        - name
        - author
    - work: hadiyya
      at: 2/27
      for:
        - author
    - work: kahhala
      at: 9/147
      for:
        - author
    - work: fihrist
      at: work_2223
      for:
        - author
  review:
    status: model-labelled

- id: tahdhib-al-athar
  name:
    ar: تهذيب الآثار
    en: Tahdhib al-Athar
    translit: Tahdhīb al-āthār
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13092
      editor: محمود محمد شاكر
      publisher: مطبعة المدني
      place: القاهرة
      volumes: 2
      canonical: true
      reason: The Musnad of Umar, the largest of the four surviving parts, each of which has its own row.
    - shamela: 13090
      editor: محمود محمد شاكر
      publisher: مطبعة المدني
      place: القاهرة
      volumes: 2
      supplement: true
    - shamela: 13091
      editor: محمود محمد شاكر
      publisher: مطبعة المدني
      place: القاهرة
      volumes: 1
      supplement: true
    - shamela: 5597
      editor: علي رضا بن عبد الله بن علي رضا
      publisher: دار المأمون للتراث
      place: دمشق
      year: 1416/1995
      supplement: true
  ids:
    openiti: 0310Tabari.TahdhibAthar
  sources:
    - work: kashf
      at: 1/514
      for:
        - name
        - author
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
    - work: kahhala
      at: 9/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-fuqaha-al-tabari
  name:
    ar: اختلاف الفقهاء
    en: Ikhtilaf al-Fuqaha
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 7492
      publisher: دار الكتب العلمية
  ids:
    openiti: 0310Tabari.IkhtilafFuqaha
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
    - work: kahhala
      at: 9/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sarih-al-sunna
  name:
    ar: صريح السنة
    en: Sarih al-Sunna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 13127
      editor: بدر يوسف المعتوق
      publisher: دار الخلفاء للكتاب الإسلامي
      place: الكويت
      year: 1405
  ids:
    openiti: 0310Tabari.SarihSunna
  sources:
    - work: openiti
      at: 0310Tabari.SarihSunna
      for:
        - author
    - work: shamela
      at: "13127"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabsir-fi-maalim-al-din
  name:
    ar: التبصير في معالم الدين
    en: al-Tabsir fi Ma'alim al-Din
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 26464
      editor: علي بن عبد العزيز بن علي الشبل
      publisher: دار العاصمة
      year: 1416/1996
  ids:
    openiti: 0310Tabari.TabsirFiMacalimDin
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-dhayl-al-mudhayyal
  name:
    ar: المنتخب من ذيل المذيل
    en: al-Muntakhab min Dhayl al-Mudhayyal
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - ذيل المذيل
    english-title:
      - Biographies of the Prophet's Companions and Their Successors
  editions:
    - shamela: 1133
      publisher: مؤسسة الأعلمي للمطبوعات
      place: بيروت
  sources:
    - work: shamela
      at: "1133"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-al-qiraat-li-ibn-jarir-al-tabari
  name:
    ar: الجامع في القراءات لابن جرير الطبري
    en: al-Jami fi al-Qira'at li-Ibn Jarir al-Tabari
    translit: al-Jāmiʻ fī al-qirāʼāt li-Ibn Jarīr al-Ṭabarī
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
    - work: tdv
      at: taberi-muhammed-b-cerir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adab-al-hamida-wa-l-akhlaq-al-nafisa
  name:
    ar: الآداب الحميدة والأخلاق النفيسة
    en: al-Adab al-Hamida wa-l-Akhlaq al-Nafisa
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
    - work: kashf
      at: 1/42
      for:
        - name
        - author
  review:
    status: model-labelled
