- id: abnauna-wa-al-salat
  name:
    ar: أبناؤنا والصلاة
    en: Abna'una wa-l-Salat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95682
      publisher: دار القاسم
  review:
    status: model-labelled

- id: ahsahu-allah-wa-nasuhu
  name:
    ar: أحصاه الله ونسوه
    en: Ahsahu Allah wa-Nasuhu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95681
      publisher: دار القاسم
  review:
    status: model-labelled

- id: ulaika-al-akhyar
  name:
    ar: أولئك الأخيار
    en: Ula'ika al-Akhyar
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36557
      publisher: دار القاسم
  review:
    status: model-labelled

- id: isbir-wa-htasib
  name:
    ar: اصبر واحتسب
    en: Isbir wa-Htasib
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95673
      publisher: دار القاسم
  review:
    status: model-labelled

- id: al-anfas-al-akhira
  name:
    ar: الأنفاس الأخيرة
    en: al-Anfas al-Akhira
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96307
      publisher: دار القاسم
  review:
    status: model-labelled

- id: al-dawa-ila-allah-fawaid-wa-shawahid
  name:
    ar: الدعوة إلى الله فوائد وشواهد
    en: al-Da'wa ila Allah Fawa'id wa-Shawahid
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 95674
      publisher: دار القاسم
  review:
    status: model-labelled

- id: al-dunya-zill-zail
  name:
    ar: الدنيا ظل زائل
    en: al-Dunya Zill Za'il
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36559
      publisher: دار القاسم
  review:
    status: model-labelled

- id: al-rizq-abwabuhu-wa-mafatihuhu
  name:
    ar: الرزق أبوابه ومفاتحه
    en: al-Rizq Abwabuhu wa-Mafatihuhu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95675
      publisher: دار القاسم
  review:
    status: model-labelled

- id: al-ghiba-abd-al-malik-ibn-qasim
  name:
    ar: الغيبة
    en: al-Ghiba
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95686
      publisher: دار القاسم
  review:
    status: model-labelled

- id: al-kadhib-abd-al-malik-ibn-qasim
  name:
    ar: الكذب
    en: al-Kadhib
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95668
      publisher: دار القاسم
  review:
    status: model-labelled

- id: allah-latif-bi-ibadihi
  name:
    ar: الله لطيف بعباده
    en: Allah Latif bi-Ibadihi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95669
      publisher: دار القاسم
  review:
    status: model-labelled

- id: al-waqt-anfas-la-taud
  name:
    ar: الوقت أنفاس لا تعود
    en: al-Waqt Anfas la Ta'ud
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95684
      publisher: دار القاسم
  review:
    status: model-labelled

- id: intaliq-bina
  name:
    ar: انطلق بنا
    en: Intaliq bina
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95683
      publisher: دار القاسم
  review:
    status: model-labelled

- id: tafsir-al-quran-al-azim-juz-amma
  name:
    ar: "تفسير القرآن العظيم: جزء عم"
    en: Tafsir al-Qur'an al-Azim Juz Amma
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 14536
      publisher: دار القاسم
      year: 1430/2009
  review:
    status: model-labelled

- id: rufaqa-tariq
  name:
    ar: رفقاء طريق
    en: Rufaqa Tariq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95685
      publisher: دار القاسم
  review:
    status: model-labelled

- id: sahm-iblis-wa-qawsuhu
  name:
    ar: سهم إبليس وقوسه
    en: Sahm Iblis wa-Qawsuhu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95671
      publisher: دار القاسم
  review:
    status: model-labelled

- id: kayfa-akhdum-al-islam
  name:
    ar: كيف أخدم الإسلام
    en: Kayfa Akhdum al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36553
      publisher: دار القاسم
  review:
    status: model-labelled

- id: lamahat-fi-tarbiyat-al-banat
  name:
    ar: لمحات في تربية البنات
    en: Lamahat fi Tarbiyat al-Banat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36554
      publisher: دار القاسم
  review:
    status: model-labelled

- id: laysa-alayka-wahsha
  name:
    ar: ليس عليك وحشة
    en: Laysa alayka Wahsha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36555
      publisher: دار القاسم
  review:
    status: model-labelled

- id: man-tawadaa-li-allah-rafaahu
  name:
    ar: من تواضع لله رفعه
    en: Man Tawada'a li-Allah Rafa'ahu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95670
      publisher: دار القاسم
  review:
    status: model-labelled

- id: min-thimar-al-dawa
  name:
    ar: من ثمار الدعوة
    en: Min Thimar al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 95672
      publisher: دار القاسم
  review:
    status: model-labelled

- id: man-amila-salihan-fa-li-nafsihi
  name:
    ar: من عمل صالحا فلنفسه
    en: Man Amila Salihan fa-li-Nafsihi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36493
      publisher: دار القاسم
  review:
    status: model-labelled

- id: haula-hum-khusamauka-ghadan
  name:
    ar: هؤلاء هم خصماؤك غدا
    en: Ha'ula Hum Khusama'uka Ghadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36560
      publisher: دار القاسم
  review:
    status: model-labelled

- id: hal-min-mushammir
  name:
    ar: هل من مشمر
    en: Hal min Mushammir
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95665
      publisher: دار القاسم
  review:
    status: model-labelled

- id: wa-ahsin-kama-ahsana-allah-ilayka
  name:
    ar: وأحسن كما أحسن الله إليك
    en: Wa-Ahsin kama Ahsana Allah ilayka
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95666
      publisher: دار القاسم
  review:
    status: model-labelled

- id: wa-aslahna-lahu-zawjahu
  name:
    ar: وأصلحنا له زوجه
    en: Wa-Aslahna lahu Zawjahu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36549
      publisher: دار القاسم
  review:
    status: model-labelled

- id: wa-al-thaman-al-janna
  name:
    ar: والثمن الجنة
    en: Wa-l-Thaman al-Janna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95677
      publisher: دار القاسم
  review:
    status: model-labelled

- id: wa-thuluth-li-taamik
  name:
    ar: وثلث لطعامك
    en: Wa-Thuluth li-Ta'amik
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 95678
      publisher: دار القاسم
  review:
    status: model-labelled

- id: warathat-al-anbiya-abd-al-malik-ibn-qasim
  name:
    ar: ورثة الأنبياء
    en: Warathat al-Anbiya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36550
      publisher: دار القاسم
  review:
    status: model-labelled

- id: ya-abi-zawwijni
  name:
    ar: يا أبي زوجني
    en: Ya Abi Zawwijni
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36545
      publisher: دار القاسم
  review:
    status: model-labelled

- id: yawm-fi-bayt-al-rasul
  name:
    ar: يوم في بيت الرسول
    en: Yawm fi Bayt al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 36551
      publisher: دار القاسم
  review:
    status: model-labelled
