- id: al-tabaqat-al-kubra-al-sharani
  name:
    ar: لواقح الأنوار في طبقات الأخيار
    en: Lawaqih al-Anwar fi Tabaqat al-Akhyar
    translit: Lawāqiḥ al-anwār fī ṭabaqāt al-akhyār
  genres:
    - sufism
    - biography
  prominence: 3
  aliases:
    popular-name:
      - الطبقات الكبرى
      - طبقات الشعراني
  translations:
    - language: tr
      title: Veliler Ansiklopedisi
  ids:
    openiti: 0973CabdWahhabShacrani.LawaqihAnwar
  sources:
    - work: kashf
      at: 2/1567
      for:
        - author
    - work: hadiyya
      at: 1/641
      for:
        - author
    - work: kahhala
      at: 6/218
      for:
        - name
        - author
    - work: fihrist
      at: work_278
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mizan-al-kubra
  name:
    ar: الميزان الكبرى
    en: al-Mizan al-Kubra
    translit: al-Mīzān al-kubrá
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    popular-name:
      - ميزان الشعراني
  translations:
    - language: fr
      title: Balance de la loi musulmane
  sources:
    - work: hadiyya
      at: 1/642
      for:
        - author
  review:
    status: model-labelled

- id: al-yawaqit-wa-al-jawahir
  name:
    ar: اليواقيت والجواهر في بيان عقائد الأكابر
    en: al-Yawaqit wa-l-Jawahir
  genres:
    - creed
    - sufism
  prominence: 2
  aliases:
    short-title:
      - اليواقيت والجواهر
  sources:
    - work: kashf
      at: 2/2054
      for:
        - name
        - author
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-mughtarrin
  name:
    ar: تنبيه المغترين
    en: Tanbih al-Mughtarrin
  genres:
    - sufism
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/488
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-minan-wa-al-akhlaq
  name:
    ar: لطائف المنن والأخلاق
    en: Lata'if al-Minan wa-l-Akhlaq
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1555
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: fihrist
      at: work_6802
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawaqih-al-anwar-al-qudsiyya
  name:
    ar: لواقح الأنوار القدسية في بيان العهود المحمدية
    en: Lawaqih al-Anwar al-Qudsiyya
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - العهود المحمدية
  sources:
    - work: kashf
      at: 2/1687
      for:
        - author
    - work: hadiyya
      at: 1/642
      for:
        - author
  review:
    status: model-labelled

- id: al-kibrit-al-ahmar
  name:
    ar: الكبريت الأحمر في بيان علوم الشيخ الأكبر
    en: al-Kibrit al-Ahmar fi Bayan Ulum al-Shaykh al-Akbar
    translit: al-Kibrīt al-aḥmar fī bayān ʻulūm al-Shaykh al-Akbar
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0973CabdWahhabShacrani.KibritAhmar
  sources:
    - work: kashf
      at: 2/1382
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: openiti
      at: 0973CabdWahhabShacrani.KibritAhmar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahr-al-mawrud
  name:
    ar: البحر المورود في المواثيق والعهود
    en: al-Bahr al-Mawrud fi al-Mawathiq wa-l-Uhud
    translit: al-Baḥr al-mawrūd fī al-mawāthīq wa-al-ʻuhūd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/227
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: fihrist
      at: work_2796
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-wa-al-durar-li-al-sharani
  name:
    ar: الجواهر والدرر للشعراني
    en: al-Jawahir wa-l-Durar li-l-Sha'rani
    translit: al-Jawāhir wa-al-durar lil-Shaʻrānī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/618
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: fihrist
      at: work_7548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-manthura
  name:
    ar: الدرر المنثورة في بيان زبد العلوم المشهورة
    en: al-Durar al-Manthura fi Bayan Zubad al-Ulum al-Mashhura
    translit: al-Durar al-manthūrah fī bayān zubad al-ʻulūm al-mashhūrah
  genres:
    - compendia
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: idah
      at: 1/469
      for:
        - name
        - author
    - work: fihrist
      at: work_7640
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-hijab-wa-al-ran
  name:
    ar: كشف الحجاب والران عن وجه أسئلة الجان
    en: Kashf al-Hijab wa-l-Ran an Wajh As'ilat al-Jann
    translit: Kashf al-ḥijāb wa-al-rān ʻan wajh asʼilat al-jānn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1488
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: fihrist
      at: work_2176
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-akhlaq-al-matbuliyya
  name:
    ar: الأخلاق المتبولية
    en: al-Akhlaq al-Matbuliyya
    translit: al-Akhlāq al-Matbūlīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: fihrist
      at: work_4412
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubab-al-irab-li-al-sharani
  name:
    ar: لباب الإعراب للشعراني
    en: Lubab al-I'rab li-l-Sha'rani
    translit: Lubāb al-iʻrāb lil-Shaʻrānī
  genres:
    - grammar
  prominence: 2
  ids:
    openiti: 0973CabdWahhabShacrani.LubabIcrab
  sources:
    - work: openiti
      at: 0973CabdWahhabShacrani.LubabIcrab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-tadhkirat-al-suwaydi
  name:
    ar: مختصر تذكرة السويدي
    en: Mukhtasar Tadhkirat al-Suwaydi
    translit: Mukhtaṣar Tadhkirat al-Suwaydī
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0973CabdWahhabShacrani.MukhtasarTadhkiratSuwaydi
  sources:
    - work: openiti
      at: 0973CabdWahhabShacrani.MukhtasarTadhkiratSuwaydi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawaid-al-kashfiyya-al-mudiha
  name:
    ar: القواعد الكشفية الموضحة لمعاني الصفات الإلهية
    en: al-Qawa'id al-Kashfiyya al-Mudiha li-Ma'ani al-Sifat al-Ilahiyya
    translit: al-Qawāʻid al-kashfīyah al-mūḍiḥah li-maʻānī al-ṣifāt al-ilāhīyah
  genres:
    - creed
    - sufism
  prominence: 2
  ids:
    openiti: 0973CabdWahhabShacrani.QawacidKashfiyya
  sources:
    - work: kashf
      at: 2/1360
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: openiti
      at: 0973CabdWahhabShacrani.QawacidKashfiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-masun-wa-al-sirr-al-marqum
  name:
    ar: الجوهر المصون والسر المرقوم فيما تنتجه الخلوة من الأسرار والعلوم
    en: al-Jawhar al-Masun wa-l-Sirr al-Marqum fima Tuntijuhu al-Khalwa min al-Asrar wa-l-Ulum
    translit: al-Jawhar al-maṣūn wa-al-sirr al-marqūm fīmā tuntijuhu al-khalwah min al-asrār wa-al-ʻulūm
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/619
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-mughaffalin
  name:
    ar: إرشاد المغفلين من الفقهاء والفقراء إلى شروط صحبة الأمراء
    en: Irshad al-Mughaffalin min al-Fuqaha wa-l-Fuqara ila Shurut Suhbat al-Umara
    translit: Irshād al-mughaffalīn min al-fuqahāʼ wa-al-fuqarāʼ ilá shurūṭ ṣuḥbat al-umarāʼ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/67
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-mubin-fi-jumla-min-asrar-al-din
  name:
    ar: الفتح المبين في جملة من أسرار الدين
    en: al-Fath al-Mubin fi Jumla min Asrar al-Din
    translit: al-Fatḥ al-mubīn fī jumlah min asrār al-dīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1234
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-qudsiyya
  name:
    ar: الأنوار القدسية في بيان آداب العبودية
    en: al-Anwar al-Qudsiyya fi Bayan Adab al-Ubudiyya
    translit: al-Anwār al-qudsīyah fī bayān ādāb al-ʻubūdīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-ghumma
  name:
    ar: كشف الغمة عن جميع الأمة
    en: Kashf al-Ghumma an Jami al-Umma
    translit: Kashf al-ghummah ʻan jamīʻ al-ummah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1492
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maathir-wa-al-mafakhir
  name:
    ar: المآثر والمفاخر في علماء القرن العاشر
    en: al-Ma'athir wa-l-Mafakhir fi Ulama al-Qarn al-Ashir
    translit: al-Maʼāthir wa-al-mafākhir fī ʻulamāʼ al-qarn al-ʻāshir
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1573
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled

- id: huquq-ukhuwwat-al-islam
  name:
    ar: حقوق أخوة الإسلام
    en: Huquq Ukhuwwat al-Islam
    translit: Ḥuqūq ukhūwat al-Islām
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/673
      for:
        - name
        - author
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
  review:
    status: model-labelled
