- id: akhlis-al-amal-fa-inna-al-naqid-basir
  name:
    ar: أخلص العمل فإن الناقد بصير
    en: Akhlis al-Amal fa-Inna al-Naqid Basir
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 35143
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: akhi-kayfa-haluka-maa-al-quran
  name:
    ar: أخي كيف حالك مع القرآن
    en: Akhi Kayfa Haluka ma'a al-Qur'an
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36381
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: ayna-takun-idha-nudiya-li-al-salat
  name:
    ar: أين تكون إذا نودي للصلاة
    en: Ayna Takun idha Nudiya li-l-Salat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 115124
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: ayyuha-al-mudhnib-bisa-ma-ikhtarta
  name:
    ar: أيها المذنب بئس ما اخترت
    en: Ayyuha al-Mudhnib Bi'sa ma Ikhtarta
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 115125
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: idha-aradta-an-yakuna-duauka-mustajaban
  name:
    ar: إذا أردت أن يكون دعاؤك مستجابا
    en: Idha Aradta an Yakuna Du'a'uka Mustajaban
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 14333
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: ihdhar-ittiba-al-hawa
  name:
    ar: احذر اتباع الهوى
    en: Ihdhar Ittiba al-Hawa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7255
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: ihdhar-su-al-khatima
  name:
    ar: احذر سوء الخاتمة
    en: Ihdhar Su al-Khatima
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 22387
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: ihdhar-aqibat-al-dhunub
  name:
    ar: احذر عاقبة الذنوب
    en: Ihdhar Aqibat al-Dhunub
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7378
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: al-tawba-al-tawba-qabla-al-hasarat
  name:
    ar: التوبة التوبة قبل الحسرات
    en: al-Tawba al-Tawba qabla al-Hasarat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10067
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: al-zahr-al-fayyah
  name:
    ar: الزهر الفياح قوت القلوب وغذاء الأرواح محبة الله جل وعز وعلاماتها
    en: al-Zahr al-Fayyah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36424
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: birr-al-walidayn-azhari-ahmad-mahmud
  name:
    ar: بر الوالدين
    en: Birr al-Walidayn
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96259
  review:
    status: model-labelled

- id: bahjat-al-nazar-fi-adab-al-safar
  name:
    ar: بهجة النظر في آداب السفر
    en: Bahjat al-Nazar fi Adab al-Safar
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36389
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: tadhakkar-raqabat-allah
  name:
    ar: تذكر رقابة الله تعالى
    en: Tadhakkar Raqabat Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36383
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: tadhakkar-manzilaka-bad-al-mawt
  name:
    ar: تذكر منزلك بعد الموت
    en: Tadhakkar Manzilaka ba'd al-Mawt
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36384
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: tiryaq-al-ahzan-wa-rahat-al-abdan
  name:
    ar: ترياق الأحزان وراحة الأبدان الصبر
    en: Tiryaq al-Ahzan wa-Rahat al-Abdan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 27820
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: taisa-abd-al-shahawat
  name:
    ar: تعس عبد الشهوات
    en: Ta'isa Abd al-Shahawat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36385
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hilyat-al-muttaqin-wa-thawb-al-salihin
  name:
    ar: حلية المتقين وثوب الصالحين الورع
    en: Hilyat al-Muttaqin wa-Thawb al-Salihin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 35074
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: da-al-nufus-wa-sumum-al-qulub
  name:
    ar: داء النفوس وسموم القلوب المعاصي
    en: Da al-Nufus wa-Sumum al-Qulub
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36366
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: durrat-al-qulub-al-ikhlas
  name:
    ar: درة القلوب الإخلاص
    en: Durrat al-Qulub al-Ikhlas
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36387
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: dawa-al-qulub-wa-saratan-al-dhunub
  name:
    ar: دواء القلوب وسرطان الذنوب التوبة
    en: Dawa al-Qulub wa-Saratan al-Dhunub
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36526
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: risala-ila-jar-al-masjid
  name:
    ar: رسالة إلى جار المسجد
    en: Risala ila Jar al-Masjid
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36431
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: risala-ajila-ila-al-ukht-al-muslima
  name:
    ar: رسالة عاجلة إلى الأخت المسلمة
    en: Risala Ajila ila al-Ukht al-Muslima
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36433
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: risala-ajila-ila-al-shabab-al-muslim
  name:
    ar: رسالة عاجلة إلى الشباب المسلم
    en: Risala Ajila ila al-Shabab al-Muslim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36434
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: tariquk-ila-al-dua-al-mustajab
  name:
    ar: طريقك إلى الدعاء المستجاب
    en: Tariquk ila al-Du'a al-Mustajab
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36344
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: ghayat-al-ghayat-wa-tariq-al-saadat
  name:
    ar: غاية الغايات وطريق السعادات حسن الخاتمة
    en: Ghayat al-Ghayat wa-Tariq al-Sa'adat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36542
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: ghayth-al-qulub-dhikr-allah
  name:
    ar: غيث القلوب ذكر الله تعالى
    en: Ghayth al-Qulub Dhikr Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37543
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: qati-al-afrah-wa-muzhiq-al-arwah
  name:
    ar: قاطع الأفراح ومزهق الأرواح الموت
    en: Qati al-Afrah wa-Muzhiq al-Arwah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 324
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: qawasim-al-zuhur-ala-dar-al-ghurur
  name:
    ar: قواصم الظهور على دار الغرور الزهد
    en: Qawasim al-Zuhur ala Dar al-Ghurur
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36356
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: la-yakhdaannaka-al-shaytan
  name:
    ar: لا يخدعنك الشيطان
    en: La Yakhda'annaka al-Shaytan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36361
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: madha-adadta-li-al-mawt
  name:
    ar: ماذا أعددت للموت
    en: Madha A'dadta li-l-Mawt
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36428
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: manazil-al-ahzan-wa-ibrat-al-yaqzan
  name:
    ar: منازل الأحزان وعبرة اليقظان النار
    en: Manazil al-Ahzan wa-Ibrat al-Yaqzan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36429
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: manazil-al-surur-wa-dar-al-hubur
  name:
    ar: منازل السرور ودار الحبور الجنة
    en: Manazil al-Surur wa-Dar al-Hubur
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36390
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hadhihi-hiya-al-salat
  name:
    ar: هذه هي الصلاة
    en: Hadhihi Hiya al-Salat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36417
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hal-anta-min-ahl-al-ghafla
  name:
    ar: هل أنت من أهل الغفلة
    en: Hal Anta min Ahl al-Ghafla
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36330
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hal-anta-min-al-mutawakkilin
  name:
    ar: هل أنت من المتوكلين على الله تعالى
    en: Hal Anta min al-Mutawakkilin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12813
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hal-anta-min-al-muraqibin
  name:
    ar: هل أنت من المراقبين لله تعالى
    en: Hal Anta min al-Muraqibin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36392
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hal-anta-min-al-musariin-ila-al-khayrat
  name:
    ar: هل أنت من المسارعين إلى الخيرات
    en: Hal Anta min al-Musari'in ila al-Khayrat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36530
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hal-tafaqqadta-qalbak
  name:
    ar: هل تفقدت قلبك
    en: Hal Tafaqqadta Qalbak
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36382
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hal-jahadta-nafsak
  name:
    ar: هل جاهدت نفسك
    en: Hal Jahadta Nafsak
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36339
      publisher: دار ابن خزيمة
  review:
    status: model-labelled

- id: hal-shakarta-allah-ala-niamihi
  name:
    ar: هل شكرت الله على نعمه
    en: Hal Shakarta Allah ala Ni'amihi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36512
      publisher: دار ابن خزيمة
  review:
    status: model-labelled
