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
        - author
      says:
        name: الكبريت الأحمر في علوم الشيخ الأكبر
    - work: hadiyya
      at: 1/641
      for:
        - author
      says:
        name: الكبريت الأحمر في علوم الشيخ الأكبر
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
  relations:
    abridgement-of:
      - al-tadhkira-al-hadiya-wa-al-dhakhira-al-kafiya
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
        - author
      says:
        name: الفتح المبين في ذكر جملة من أسرار الدين
    - work: hadiyya
      at: 1/641
      for:
        - author
      says:
        name: الفتح المبين في ذكر جملة من اسرار الدين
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
        - author
      says:
        name: الأنوار القدسية في معرفة آداب العبودية
    - work: hadiyya
      at: 1/641
      for:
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

- id: al-muqaddima-al-nahwiyya-fi-ilm-al-arabiyya
  name:
    ar: المقدمة النحوية في علم العربية
    en: al-Muqaddima al-Nahwiyya fi Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 6/218
      for:
        - name
        - author
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: kashf
      at: 2/1804
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siraj-al-munir
  name:
    ar: السراج المنير في غرائب أحاديث البشير النذير
    en: al-Siraj al-Munir fi Ghara'ib Ahadith al-Bashir al-Nadhir
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: kashf
      at: 2/984
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-wahhab-fi-fadail-al-al-wa-l-ashab
  name:
    ar: فتح الوهاب في فضائل الآل والأصحاب
    en: Fath al-Wahhab fi Fada'il al-Al wa-l-Ashab
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: kashf
      at: 2/1236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-mubin-fi-akhlaq-al-arifin
  name:
    ar: المنهج المبين في أخلاق العارفين
    en: al-Manhaj al-Mubin fi Akhlaq al-Arifin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: kashf
      at: 2/1883
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-aghbiya
  name:
    ar: تنبيه الأغبياء على قطرة من بحر علوم الأولياء
    en: Tanbih al-Aghbiya ala Qatra min Bahr Ulum al-Awliya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: idah
      at: 1/323
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-ghawwas-ala-fatawa-sayyidi-ali-al-khawwas
  name:
    ar: درر الغواص على فتاوى سيدي علي الخواص
    en: Durar al-Ghawwas ala Fatawa Sayyidi Ali al-Khawwas
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - author
      says:
        name: درر الغواص في فتاوى سيدي على الخواص
    - work: idah
      at: 1/467
      for:
        - author
      says:
        name: درر الغواص في فتاوي سيدي على الخواص
  review:
    status: model-labelled

- id: rad-al-fuqara-an-dawa-l-wilaya-al-kubra
  name:
    ar: ردع الفقرا عن دعوى الولاية الكبرى
    en: Rad al-Fuqara an Da'wa-l-Wilaya al-Kubra
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: idah
      at: 1/557
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-wa-l-luma-fi-al-sidq-wa-l-wara
  name:
    ar: الدرر واللمع في الصدق والورع
    en: al-Durar wa-l-Luma fi al-Sidq wa-l-Wara
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: idah
      at: 1/470
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-al-masir-wa-l-tazawwud-li-yawm-al-masir
  name:
    ar: سر المسير والتزود ليوم المصير
    en: Sirr al-Masir wa-l-Tazawwud li-Yawm al-Masir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: idah
      at: 2/11
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taharat-al-jism-wa-l-fuad
  name:
    ar: طهارة الجسم والفؤاد من سوء الظن بالله تعالى والعباد
    en: Taharat al-Jism wa-l-Fu'ad min Su al-Zann bi-Allah Ta'ala wa-l-Ibad
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - author
      says:
        name: طهارة الجسم والفؤاد من سوء الظن بالله والعباد
    - work: idah
      at: 2/89
      for:
        - author
      says:
        name: طهارة الجسم والفؤاد من سوء الظن بالله والعباد
  review:
    status: model-labelled

- id: alamat-al-khidhlan-ala-man-lam-yamal-bi-l-quran
  name:
    ar: علامات الخذلان على من لم يعمل بالقرآن
    en: Alamat al-Khidhlan ala Man Lam Ya'mal bi-l-Qur'an
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: idah
      at: 2/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-qalaid-fi-ilm-al-aqaid
  name:
    ar: فرائد القلائد في علم العقائد
    en: Fara'id al-Qala'id fi Ilm al-Aqa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
    - work: idah
      at: 2/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mubin
  name:
    ar: القول المبين في الرد عن الشيخ محيي الدين
    en: al-Qawl al-Mubin fi al-Radd an al-Shaykh Muhyi al-Din
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - author
      says:
        name: القول المبين في الرد على الشيخ محيي الدين
    - work: idah
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-sidq-wa-l-tahqiq
  name:
    ar: منهج الصدق والتحقيق في تفليس غالب المدعين للطريق
    en: Manhaj al-Sidq wa-l-Tahqiq fi Taflis Ghalib al-Mudda'in li-l-Tariq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: idah
      at: 2/592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-mubin-fi-bayan-adillat-al-aimma-al-mujtahidin
  name:
    ar: المنهج المبين في بيان أدلة الأئمة المجتهدين
    en: al-Manhaj al-Mubin fi Bayan Adillat al-A'imma al-Mujtahidin
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: idah
      at: 2/592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-fariq-bayna-al-murid-al-sadiq-wa-ghayr-al-sadiq
  name:
    ar: النور الفارق بين المريد الصادق وغير الصادق
    en: al-Nur al-Fariq bayna al-Murid al-Sadiq wa-Ghayr al-Sadiq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: idah
      at: 2/686
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadi-al-hairin-ila-rusum-akhlaq-al-arifin
  name:
    ar: هادي الحائرين إلى رسوم أخلاق العارفين
    en: Hadi al-Ha'irin ila Rusum Akhlaq al-Arifin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: idah
      at: 2/715
      for:
        - name
        - author
  review:
    status: model-labelled
