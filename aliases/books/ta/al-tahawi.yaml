- id: al-aqida-al-tahawiyya
  name:
    ar: العقيدة الطحاوية
    en: al-Aqida al-Tahawiyya
    translit: al-ʻAqīdah al-Ṭaḥāwīyah
  genres:
    - creed
  prominence: 5
  aliases:
    short-title:
      - الطحاوية
    full-title:
      - بيان اعتقاد أهل السنة والجماعة
    popular-name:
      - متن العقيدة الطحاوية
      - عقيدة الطحاوي
      - متن الطحاوية
    english-title:
      - The Creed of Imam al-Tahawi
    english-gloss:
      - The Tahawi Creed
  translations:
    - language: tr
      title: Tahâvî Akidesi
  editions:
    - shamela: 9568
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1414
  ids:
    openiti: 0321Tahawi.MatnCaqida
  sources:
    - work: ibn-al-nadim
      at: "260"
      for:
        - author
    - work: fihrist
      at: work_1849
      for:
        - author
  review:
    status: model-labelled

- id: sharh-maani-al-athar
  name:
    ar: شرح معاني الآثار
    en: Sharh Ma'ani al-Athar
    translit: Sharḥ maʻānī al-āthār
  genres:
    - hadith-collections
    - hanafi-fiqh
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - معاني الآثار
    popular-name:
      - طحاوي شريف
    english-gloss:
      - Explanation of the Meanings of the Traditions
  translations:
    - language: ur
      title: طحاوی شریف
  editions:
    - shamela: 21108
      publisher: عالم الكتب
      place: بيروت
      year: 1414/1994
      volumes: 5
      canonical: true
      reason: The four-volume Egyptian printing, whose pages are usually cited.
    - shamela: 1547
      editor: البهرائجي
  ids:
    openiti: 0321Tahawi.SharhMacaniAthar
  sources:
    - work: kashf
      at: 2/1728
      for:
        - author
    - work: ibn-al-nadim
      at: "260"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-mushkil-al-athar
  name:
    ar: شرح مشكل الآثار
    en: Sharh Mushkil al-Athar
    translit: Sharḥ mushkil al-āthār
  genres:
    - hadith-collections
    - hadith-commentary
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - مشكل الآثار
    full-title:
      - بيان مشكل الآثار
  editions:
    - shamela: 22547
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      year: 1415
      volumes: 16
  ids:
    openiti: 0321Tahawi.SharhMushkilAthar
  sources:
    - work: ibn-al-nadim
      at: "260"
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-tahawi
  name:
    ar: مختصر الطحاوي
    en: Mukhtasar al-Tahawi
    translit: Mukhtaṣar al-Ṭaḥāwī
  genres:
    - hanafi-fiqh
  prominence: 3
  ids:
    openiti: 0321Tahawi.Mukhtasar
  note: "Shamela has no separate copy, but has a commentary on it: Sharh Mukhtasar al-Tahawi."
  sources:
    - work: kashf
      at: 2/1627
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-quran-al-tahawi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 10765
      editor: سعد الدين أونال
      publisher: مركز البحوث الإسلامية التابع لوقف الديانة التركي
      place: إسطنبول
  ids:
    openiti: 0321Tahawi.AhkamQuran
  sources:
    - work: hadiyya
      at: 1/58
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "260"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taswiya-bayna-haddathana-wa-akhbarana
  name:
    ar: التسوية بين حدثنا وأخبرنا
    en: al-Taswiya bayna Haddathana wa-Akhbarana
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9380
      editor: سمير بن أمين الزهيري
      publisher: مطابع التقنية
      place: الرياض
      year: 1410
      volumes: 1
  ids:
    openiti: 0321Tahawi.TaswiyaBaynaHaddathanaWaAkhbarana
  sources:
    - work: hadiyya
      at: 1/58
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "260"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-abi-jafar-al-tahawi
  name:
    ar: حديث أبي جعفر الطحاوي
    en: Hadith Abi Ja'far al-Tahawi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30526
  ids:
    openiti: 0321Tahawi.HadithAbiJacfar
  sources:
    - work: openiti
      at: 0321Tahawi.HadithAbiJacfar
      for:
        - author
    - work: shamela
      at: "30526"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shurut-al-saghir
  name:
    ar: الشروط الصغير
    en: al-Shurut al-Saghir
    translit: al-Shurūṭ al-ṣaghīr
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/58
      for:
        - name
        - author
    - work: tdv
      at: tahavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shurut-al-kabir
  name:
    ar: الشروط الكبير
    en: al-Shurut al-Kabir
    translit: al-Shurūṭ al-kabīr
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/58
      for:
        - name
        - author
    - work: tdv
      at: tahavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-fuqaha-li-al-tahawi
  name:
    ar: اختلاف الفقهاء للطحاوي
    en: Ikhtilaf al-Fuqaha li-l-Tahawi
    translit: Ikhtilāf al-fuqahāʼ lil-Ṭaḥāwī
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    popular-name:
      - اختلاف العلماء
  ids:
    openiti: 0321Tahawi.IkhtilafFuqaha
  sources:
    - work: openiti
      at: 0321Tahawi.IkhtilafFuqaha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hukm-aradi-makka
  name:
    ar: حكم أراضي مكة
    en: Hukm Aradi Makka
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/58
      for:
        - name
        - author
    - work: kashf
      at: 1/674
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahadir-wa-l-sijillat-al-tahawi
  name:
    ar: المحاضر والسجلات للطحاوي
    en: al-Mahadir wa-l-Sijillat li-l-Tahawi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/107
      for:
        - name
        - author
    - work: hadiyya
      at: 1/58
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qasm-al-fay-wa-l-ghanaim
  name:
    ar: قسم الفيء والغنائم
    en: Qasm al-Fay wa-l-Ghana'im
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/58
      for:
        - author
    - work: kashf
      at: 2/1326
      for:
        - name
        - author
  review:
    status: model-labelled
