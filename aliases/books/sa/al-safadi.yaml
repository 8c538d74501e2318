- id: al-wafi-bi-al-wafayat
  name:
    ar: الوافي بالوفيات
    en: al-Wafi bi-l-Wafayat
    translit: al-Wāfī bi-al-wafayāt
  genres:
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - The Complete Book of Obituaries
      - The Comprehensive Book of Deaths
  editions:
    - shamela: 6677
      editor: أحمد الأرناؤوط وتركي مصطفى
      publisher: دار إحياء التراث
      place: بيروت
      year: 1420/2000
      volumes: 29
  ids:
    openiti: 0764Safadi.WafiBiWafayat
  sources:
    - work: kashf
      at: 2/1996
      for:
        - name
        - author
    - work: hadiyya
      at: 1/352
      for:
        - name
        - author
    - work: kahhala
      at: 4/114
      for:
        - name
        - author
    - work: fihrist
      at: work_3166
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayan-al-asr
  name:
    ar: أعيان العصر وأعوان النصر
    en: A'yan al-Asr
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - أعيان العصر
  editions:
    - shamela: 131
      editor: علي أبو زيد ونبيل أبو عشمة ومحمد موعد ومحمود سالم محمد
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1418/1998
      volumes: 5
  sources:
    - work: kashf
      at: 1/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shuur-bi-al-ur
  name:
    ar: الشعور بالعور
    en: al-Shu'ur bi-l-Ur
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 6939
      editor: عبد الرزاق حسين
      publisher: دار عمار
      place: عمّان
      year: 1409/1988
      volumes: 1
  ids:
    openiti: 0764Safadi.ShucurBiCur
  sources:
    - work: openiti
      at: 0764Safadi.ShucurBiCur
      for:
        - author
    - work: shamela
      at: "6939"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashih-al-tashif-wa-tahrir-al-tahrif
  name:
    ar: تصحيح التصحيف وتحرير التحريف
    en: Tashih al-Tashif wa-Tahrir al-Tahrif
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 31370
      editor: السيد الشرقاوي
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1407/1987
      volumes: 1
  ids:
    openiti: 0764Safadi.TashihTashif
  sources:
    - work: idah
      at: 1/293
      for:
        - name
        - author
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: kahhala
      at: 4/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawshi-al-tawshih
  name:
    ar: توشيع التوشيح
    en: Tawshi al-Tawshih
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5409
  ids:
    openiti: 0764Safadi.TawshicTawshih
  sources:
    - work: shamela
      at: "5409"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-hal-fi-wasf-al-khal
  name:
    ar: كشف الحال في وصف الخال
    en: Kashf al-Hal fi Wasf al-Khal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5393
  ids:
    openiti: 0764Safadi.KashfHal
  sources:
    - work: kashf
      at: 2/1488
      for:
        - name
        - author
    - work: hadiyya
      at: 1/352
      for:
        - author
      says:
        name: كشف الحال عن وصف الخال
  review:
    status: model-labelled

- id: lawat-al-shaki-wa-damat-al-baki
  name:
    ar: لوعة الشاكي ودمعة الباكي
    en: Law'at al-Shaki wa-Dam'at al-Baki
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37494
      publisher: المطبعة الرحمانية
      year: 1341/1922
      volumes: 1
  ids:
    openiti: 0764Safadi.LawcatShaki
  sources:
    - work: hadiyya
      at: 1/352
      for:
        - name
        - author
    - work: fihrist
      at: work_177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nusrat-al-thair-ala-al-mathal-al-sair
  name:
    ar: نصرة الثائر على المثل السائر
    en: Nusrat al-Tha'ir ala al-Mathal al-Sa'ir
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 514
  relations:
    study-of:
      - al-mathal-al-sair
  ids:
    openiti: 0764Safadi.NusratThair
  sources:
    - work: hadiyya
      at: 1/352
      for:
        - author
  review:
    status: model-labelled

- id: nakt-al-himyan-fi-nukat-al-umyan
  name:
    ar: نكت الهميان في نكت العميان
    en: Nakt al-Himyan fi Nukat al-Umyan
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - نكت الهميان
  editions:
    - shamela: 28182
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1428/2007
      volumes: 1
  ids:
    openiti: 0764Safadi.NaktHimyan
  sources:
    - work: hadiyya
      at: 1/352
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamam-al-mutun
  name:
    ar: تمام المتون في شرح رسالة ابن زيدون
    en: Tamam al-Mutun fi Sharh Risalat Ibn Zaydun
    translit: Tamām al-mutūn fī sharḥ Risālat Ibn Zaydūn
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
    - work: kahhala
      at: 4/114
      for:
        - name
        - author
    - work: fihrist
      at: work_4529
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghayth-al-musajjam
  name:
    ar: الغيث المسجم في شرح لامية العجم
    en: al-Ghayth al-Musajjam fi Sharh Lamiyyat al-Ajam
    translit: al-Ghayth al-musajjam fī sharḥ Lāmīyat al-ʻAjam
  genres:
    - literature
    - poetry
  prominence: 3
  aliases:
    popular-name:
      - غيث الأدب الذي انسجم في شرح لامية العجم
  relations:
    commentary-on:
      - lamiyyat-al-ajam
  sources:
    - work: kashf
      at: 2/1213
      for:
        - author
    - work: hadiyya
      at: 1/352
      for:
        - author
    - work: kahhala
      at: 4/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ladhdhat-al-sam
  name:
    ar: لذة السمع في وصف الدمع
    en: Ladhdhat al-Sam fi Wasf al-Dam
    translit: Ladhdhat al-samʻ fī waṣf al-damʻ
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - تشنيف السمع بانسكاب الدمع
  ids:
    openiti: 0764Safadi.TashnifSamc
  sources:
    - work: kashf
      at: 2/1548
      for:
        - name
        - author
    - work: hadiyya
      at: 1/352
      for:
        - name
        - author
    - work: kahhala
      at: 4/114
      for:
        - name
        - author
    - work: openiti
      at: 0764Safadi.TashnifSamc
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibrat-al-labib
  name:
    ar: عبرة اللبيب بعثرة الكئيب
    en: Ibrat al-Labib bi-Athrat al-Ka'ib
    translit: ʻIbrat al-labīb bi-ʻathrat al-kaʼīb
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/352
      for:
        - author
    - work: fihrist
      at: work_6655
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jinan-al-jinas
  name:
    ar: جنان الجناس
    en: Jinan al-Jinas
    translit: Jinān al-jinās
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/606
      for:
        - name
        - author
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alhan-al-sawaji-bayna-al-badi-wa-al-muraji
  name:
    ar: ألحان السواجع بين البادئ والمراجع
    en: Alhan al-Sawaji bayna al-Badi wa-l-Muraji
    translit: Alḥān al-sawājiʻ bayna al-bādiʼ wa-al-murājiʻ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0764Safadi.AlhanSawajic
  sources:
    - work: kashf
      at: 1/148
      for:
        - name
        - author
    - work: hadiyya
      at: 1/351
      for:
        - author
    - work: openiti
      at: 0764Safadi.AlhanSawajic
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nufudh-al-sahm
  name:
    ar: نفوذ السهم فيما وقع للجوهري من الوهم
    en: Nufudh al-Sahm fima Waqa'a li-l-Jawhari min al-Wahm
    translit: Nufūdh al-sahm fīmā waqaʻa lil-Jawharī min al-wahm
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1970
      for:
        - name
        - author
    - work: hadiyya
      at: 1/352
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jalwat-al-mudhakara
  name:
    ar: جلوة المذاكرة في خلوة المحاضرة
    en: Jalwat al-Mudhakara fi Khalwat al-Muhadara
    translit: Jalwat al-mudhākarah fī khalwat al-muḥāḍarah
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/593
      for:
        - name
        - author
    - work: hadiyya
      at: 1/351
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-husn-al-sarih
  name:
    ar: الحسن الصريح في مائة مليح
    en: al-Husn al-Sarih fi Mi'at Malih
    translit: al-Ḥusn al-ṣarīḥ fī miʼat malīḥ
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/667
      for:
        - author
    - work: hadiyya
      at: 1/351
      for:
        - author
  review:
    status: model-labelled

- id: rashf-al-rahiq
  name:
    ar: رشف الرحيق في وصف الحريق
    en: Rashf al-Rahiq fi Wasf al-Hariq
    translit: Rashf al-raḥīq fī waṣf al-ḥarīq
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/904
      for:
        - name
        - author
    - work: hadiyya
      at: 1/352
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadd-al-khitam-an-al-tawriya-wa-l-istikhdam
  name:
    ar: فض الختام عن التورية والاستخدام
    en: Fadd al-Khitam an al-Tawriya wa-l-Istikhdam
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1274
      for:
        - author
      says:
        name: فض الختام في التورية والاستخدام
  review:
    status: model-labelled

- id: ikhtira-al-khura
  name:
    ar: اختراع الخراع
    en: Ikhtira al-Khura
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/31
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sarf-al-ayn
  name:
    ar: صرف العين
    en: Sarf al-Ayn
  genres:
    - literature
  prominence: 1
  sources:
    - work: idah
      at: 2/67
      for:
        - name
        - author
  review:
    status: model-labelled
