- id: rusukh-al-ahbar-fi-mansukh-al-akhbar
  name:
    ar: رسوخ الأحبار في منسوخ الأخبار
    en: Rusukh al-Ahbar fi Mansukh al-Akhbar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 14032
      editor: حسن محمد مقبولي الأهدل
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1409/1988
  ids:
    openiti: 0732IbnCumarBurhanDinJacbari.RusukhAhbar
  sources:
    - work: openiti
      at: 0732IbnCumarBurhanDinJacbari.RusukhAhbar
      for:
        - author
    - work: shamela
      at: "14032"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rusum-al-tahdith
  name:
    ar: رسوم التحديث في علوم الحديث
    en: Rusum al-Tahdith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5992
      editor: إبراهيم بن شريف الميلي
      publisher: دار ابن حزم
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0732IbnCumarBurhanDinJacbari.RusumTahdith
  sources:
    - work: idah
      at: 1/572
      for:
        - name
        - author
    - work: hadiyya
      at: 1/14
      for:
        - author
  review:
    status: model-labelled

- id: rawdat-al-taraif-fi-rasm-al-mushaf
  name:
    ar: روضة الطرائف في رسم المصحف
    en: Rawdat al-Tara'if fi Rasm al-Mushaf
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 804
      editor: محمد عبد الله إبراهيم البركاتي
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1443/2021
  sources:
    - work: kashf
      at: 1/927
      for:
        - author
  review:
    status: model-labelled

- id: hadiqat-al-zahr
  name:
    ar: حديقة الزهر في عد آي السور
    en: Hadiqat al-Zahr fi Add Ay al-Suwar
    translit: Ḥadīqat al-zahr fī ʻadd āy al-suwar
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/645
      for:
        - name
        - author
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: fihrist
      at: work_10613
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-huffaz-fi-mushtabih-al-alfaz
  name:
    ar: تذكرة الحفاظ في مشتبه الألفاظ
    en: Tadhkirat al-Huffaz fi Mushtabih al-Alfaz
    translit: Tadhkirat al-ḥuffāẓ fī mushtabih al-alfāẓ
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/385
      for:
        - name
        - author
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawid-al-kiram
  name:
    ar: موعد الكرام لمولد النبي
    en: Maw'id al-Kiram li-Mawlid al-Nabi
    translit: Mawʻid al-kirām li-mawlid al-Nabī
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1909
      for:
        - name
        - author
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-hamza-li-hisham-wa-hamza
  name:
    ar: أحكام الهمزة لهشام وحمزة
    en: Ahkam al-Hamza li-Hisham wa-Hamza
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-talim-fi-al-tarqiq-wa-l-tafkhim
  name:
    ar: تحقيق التعليم في الترقيق والتفخيم
    en: Tahqiq al-Ta'lim fi al-Tarqiq wa-l-Tafkhim
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 1/377
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-mamul-fi-tartib-al-nuzul
  name:
    ar: تقريب المأمول في ترتيب النزول
    en: Taqrib al-Ma'mul fi Tartib al-Nuzul
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 1/464
      for:
        - author
  review:
    status: model-labelled

- id: al-sabil-al-ahmad-ila-ilm-al-khalil-ibn-ahmad
  name:
    ar: السبيل الأحمد إلى علم الخليل بن أحمد
    en: al-Sabil al-Ahmad ila Ilm al-Khalil ibn Ahmad
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 2/978
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-juman-fi-tajwid-al-quran
  name:
    ar: عقود الجمان في تجويد القرآن
    en: Uqud al-Juman fi Tajwid al-Qur'an
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 2/1154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-barara-fi-qiraat-al-aimma-al-ashara
  name:
    ar: نزهة البررة في قراءة الأئمة العشرة
    en: Nuzhat al-Barara fi Qira'at al-A'imma al-Ashara
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 2/1941
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-damatha
  name:
    ar: نهج الدماثة
    en: Nahj al-Damatha
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 2/1992
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hudud-al-itqan-fi-tajwid-al-quran
  name:
    ar: حدود الإتقان في تجويد القرآن
    en: Hudud al-Itqan fi Tajwid al-Qur'an
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: idah
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasf-al-ihtida-fi-al-waqf-wa-l-ibtida
  name:
    ar: وصف الاهتداء في الوقف والابتداء
    en: Wasf al-Ihtida fi al-Waqf wa-l-Ibtida
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - author
      says:
        name: الاهتداء في الوقف والابتداء
    - work: kashf
      at: 1/203
      for:
        - author
      says:
        name: الاهتداء في الوقف والابتداء
  review:
    status: model-labelled

- id: al-tarsi-fi-ilm-al-badi
  name:
    ar: الترصيع في علم البديع
    en: al-Tarsi fi Ilm al-Badi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 1/399
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shira-fi-al-qiraat-al-saba
  name:
    ar: الشرعة في القراءات السبعة
    en: al-Shir'a fi al-Qira'at al-Sab'a
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - name
        - author
    - work: kashf
      at: 2/1044
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-madad-fi-marifat-fann-al-adad
  name:
    ar: حسن المدد في معرفة فن العدد
    en: Husn al-Madad fi Ma'rifat Fann al-Adad
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/14
      for:
        - author
      says:
        name: المدد في معرفة العدد
    - work: kashf
      at: 2/1644
      for:
        - author
      says:
        name: المدد في معرفة العدد
  review:
    status: model-labelled
