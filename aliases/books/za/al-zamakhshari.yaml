- id: al-kashshaf
  name:
    ar: الكشاف
    en: al-Kashshaf
    translit: al-Kashshāf
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - الكشاف عن حقائق غوامض التنزيل
      - الكشاف عن حقائق التنزيل وعيون الأقاويل في وجوه التأويل
    popular-name:
      - تفسير الكشاف
      - تفسير الزمخشري
    english-gloss:
      - The Unveiler
      - The Revealer
      - The Unveiler of the Truths of Revelation
      - The Discoverer of Revealed Truths
  translations:
    - language: tr
      title: Keşşâf Tefsiri
  editions:
    - shamela: 23627
      editor: مصطفى حسين أحمد
      publisher: دار الريان للتراث
      place: القاهرة
      volumes: 4
  ids:
    openiti: 0538JarAllahZamakhshari.Kashshaf
  sources:
    - work: kashf
      at: 2/1475
      for:
        - name
        - author
    - work: hadiyya
      at: 2/403
      for:
        - name
        - author
    - work: kahhala
      at: 12/186
      for:
        - name
        - author
    - work: fihrist
      at: work_20743
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asas-al-balagha
  name:
    ar: أساس البلاغة
    en: Asas al-Balagha
    translit: Asās al-balāghah
  genres:
    - dictionaries
  prominence: 3
  aliases:
    english-gloss:
      - The Foundation of Eloquence
  editions:
    - shamela: 21568
      editor: محمد باسل عيون السود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 2
  ids:
    openiti: 0538JarAllahZamakhshari.AsasBalagha
  sources:
    - work: kashf
      at: 1/74
      for:
        - name
        - author
    - work: hadiyya
      at: 2/402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufassal
  name:
    ar: المفصل في صنعة الإعراب
    en: al-Mufassal
    translit: al-Mufaṣṣal fī ṣanʻat al-iʻrāb
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - المفصل
    full-title:
      - المفصل في علم العربية
  editions:
    - shamela: 759
      editor: علي بو ملحم
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1993 CE
  ids:
    openiti: 0538JarAllahZamakhshari.MufassalFiSuncatIcrab
  sources:
    - work: kashf
      at: 2/1776
      for:
        - author
    - work: kahhala
      at: 12/186
      for:
        - name
        - author
    - work: fihrist
      at: work_361
      for:
        - author
  review:
    status: model-labelled

- id: al-faiq-fi-gharib-al-hadith
  name:
    ar: الفائق في غريب الحديث
    en: al-Fa'iq fi Gharib al-Hadith
    translit: al-Fāʼiq fī gharīb al-ḥadīth
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - الفائق
  editions:
    - shamela: 7015
  ids:
    openiti: 0538JarAllahZamakhshari.FaiqFiGharib
  sources:
    - work: kashf
      at: 2/1217
      for:
        - name
        - author
    - work: kahhala
      at: 12/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rabi-al-abrar
  name:
    ar: ربيع الأبرار ونصوص الأخيار
    en: Rabi al-Abrar
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - ربيع الأبرار
  editions:
    - shamela: 10668
      publisher: مؤسسة الأعلمي للمطبوعات
      place: بيروت
      year: 1412
      volumes: 5
  ids:
    openiti: 0538JarAllahZamakhshari.RabicAbrar
  sources:
    - work: kashf
      at: 1/832
      for:
        - author
    - work: hadiyya
      at: 2/402
      for:
        - author
    - work: kahhala
      at: 12/186
      for:
        - author
    - work: fihrist
      at: work_4286
      for:
        - author
  review:
    status: model-labelled

- id: al-mustaqsa-fi-amthal-al-arab
  name:
    ar: المستقصى في أمثال العرب
    en: al-Mustaqsa fi Amthal al-Arab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6895
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1987 CE
      volumes: 2
  ids:
    openiti: 0538JarAllahZamakhshari.MustaqsaFiAmthal
  sources:
    - work: kashf
      at: 2/1674
      for:
        - author
    - work: hadiyya
      at: 2/403
      for:
        - author
  review:
    status: model-labelled

- id: al-unmudhaj-fi-al-nahw
  name:
    ar: الأنموذج في النحو
    en: al-Unmudhaj fi al-Nahw
  role: abridger
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - الأنموذج
  relations:
    abridgement-of:
      - al-mufassal
  sources:
    - work: kashf
      at: 1/185
      for:
        - name
        - author
    - work: fihrist
      at: work_1992
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atwaq-al-dhahab
  name:
    ar: أطواق الذهب في المواعظ والخطب
    en: Atwaq al-Dhahab
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - أطواق الذهب
    popular-name:
      - كتاب المقالات
    english-gloss:
      - Necklaces of Gold
  translations:
    - language: fr
      title: Les Colliers d'or
  editions:
    - shamela: 277
      publisher: مطبعة نخبة الأخبار
      year: 1304
      volumes: 1
  ids:
    openiti: 0538JarAllahZamakhshari.AtwaqDhahab
  sources:
    - work: kashf
      at: 1/117
      for:
        - author
    - work: hadiyya
      at: 2/402
      for:
        - author
    - work: fihrist
      at: work_11026
      for:
        - author
  review:
    status: model-labelled

- id: al-jibal-wa-al-amkina-wa-al-miyah
  name:
    ar: الجبال والأمكنة والمياه
    en: al-Jibal wa-l-Amkina wa-l-Miyah
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 7287
      editor: أحمد عبد التواب عوض
      publisher: دار الفضيلة
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0538JarAllahZamakhshari.JibalWaAmkinaWaMiyah
  sources:
    - work: kashf
      at: 2/1407
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qistas-fi-ilm-al-arud
  name:
    ar: القسطاس في علم العروض
    en: al-Qistas fi Ilm al-Arud
  genres:
    - prosody
  prominence: 2
  editions:
    - shamela: 658
      editor: فخر الدين قباوة
      publisher: مكتبة المعارف
      place: بيروت
      year: 1410/1989
  ids:
    openiti: 0538JarAllahZamakhshari.Qustas
  sources:
    - work: hadiyya
      at: 2/403
      for:
        - author
  review:
    status: model-labelled

- id: al-kalim-al-nawabigh
  name:
    ar: الكلم النوابغ
    en: al-Kalim al-Nawabigh
  genres:
    - literature
    - piety
  prominence: 2
  aliases:
    popular-name:
      - نوابغ الكلم
  editions:
    - shamela: 21500
      publisher: مطبعة وادي النيل
      place: القاهرة
      year: 1286
      volumes: 1
  ids:
    openiti: 0538JarAllahZamakhshari.KalimNawabigh
  sources:
    - work: kashf
      at: 2/1978
      for:
        - author
    - work: hadiyya
      at: 2/403
      for:
        - author
    - work: fihrist
      at: work_11035
      for:
        - author
  review:
    status: model-labelled

- id: ruus-al-masail
  name:
    ar: رؤوس المسائل
    en: Ru'us al-Masa'il
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 132620
      editor: عبد الله نذير أحمد
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0538JarAllahZamakhshari.RuusMasail
  sources:
    - work: hadiyya
      at: 2/403
      for:
        - author
  review:
    status: model-labelled

- id: maqamat-al-zamakhshari
  name:
    ar: مقامات الزمخشري
    en: Maqamat al-Zamakhshari
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 26586
      publisher: المطبعة العباسية
      year: 1312
      volumes: 1
  ids:
    openiti: 0538JarAllahZamakhshari.Maqamat
  sources:
    - work: kashf
      at: 2/1791
      for:
        - author
    - work: hadiyya
      at: 2/403
      for:
        - author
  review:
    status: model-labelled

- id: al-muhajat-wa-mutammim-mahamm-arbab-al-hajat
  name:
    ar: المحاجاة ومتمم مهام أرباب الحاجات
    en: al-Muhajat wa-Mutammim Mahamm Arbab al-Hajat
    translit: al-Muḥājāh wa-mutammim mahāmm arbāb al-ḥājāt
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1607
      for:
        - author
    - work: hadiyya
      at: 2/403
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minhaj-fi-al-usul-li-al-zamakhshari
  name:
    ar: المنهاج في الأصول للزمخشري
    en: al-Minhaj fi al-Usul li-l-Zamakhshari
    translit: al-Minhāj fī al-uṣūl lil-Zamakhsharī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1877
      for:
        - name
        - author
    - work: hadiyya
      at: 2/403
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shafi-al-ayy
  name:
    ar: شافي العي من كلام الشافعي
    en: Shafi al-Ayy min Kalam al-Shafi'i
    translit: Shāfī al-ʻayy min kalām al-Shāfiʻī
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1022
      for:
        - author
    - work: hadiyya
      at: 2/403
      for:
        - author
      says:
        name: شافي العي من كلام الإمام الشافعي
  review:
    status: model-labelled

- id: al-mufrad-wa-al-muallaf
  name:
    ar: المفرد والمؤلف
    en: al-Mufrad wa-l-Mu'allaf
    translit: al-Mufrad wa-al-muʼallaf
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1776
      for:
        - name
        - author
    - work: hadiyya
      at: 2/403
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutashabih-asami-al-ruwat
  name:
    ar: متشابه أسامي الرواة
    en: Mutashabih Asami al-Ruwat
    translit: Mutashābih asāmī al-ruwāh
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1584
      for:
        - name
        - author
    - work: hadiyya
      at: 2/403
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ajab-al-ajab
  name:
    ar: أعجب العجب في شرح لامية العرب
    en: A'jab al-Ajab fi Sharh Lamiyyat al-Arab
    translit: Aʻjab al-ʻajab fī sharḥ Lāmīyat al-ʻArab
  genres:
    - poetry
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - lamiyyat-al-arab
  sources:
    - work: hadiyya
      at: 2/402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-raid-fi-al-faraid
  name:
    ar: الرائض في الفرائض
    en: al-Ra'id fi al-Fara'id
    translit: al-Rāʼiḍ fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kashf
      at: 1/831
      for:
        - name
        - author
    - work: hadiyya
      at: 2/402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqaddimat-al-adab
  name:
    ar: مقدمة الأدب
    en: Muqaddimat al-Adab
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: fihrist
      at: work_2848
      for:
        - name
        - author
    - work: kashf
      at: 2/1798
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-lugha-al-zamakhshari
  name:
    ar: جواهر اللغة للزمخشري
    en: Jawahir al-Lugha li-l-Zamakhshari
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 1/616
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sawair-al-amthal-al-zamakhshari
  name:
    ar: سوائر الأمثال للزمخشري
    en: Sawa'ir al-Amthal li-l-Zamakhshari
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1009
      for:
        - name
        - author
  review:
    status: model-labelled
