- id: awlad-haratina
  name:
    ar: أولاد حارتنا
    en: Awlad Haratina
    translit: Awlād ḥāratinā
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Children of the Alley
      - Children of Gebelawi
  translations:
    - language: fr
      title: Les Fils de la médina
    - language: de
      title: Die Kinder unseres Viertels
    - language: tr
      title: Cebelavi Sokağı'nın Çocukları
  ids:
    openiti: 1427NajibMahfuz.AwladHaratna
  review:
    status: model-labelled

- id: bayn-al-qasrayn
  name:
    ar: بين القصرين
    en: Bayn al-Qasrayn
    translit: Bayna al-Qaṣrayn
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Palace Walk
    english-gloss:
      - Between the Two Palaces
  translations:
    - language: fr
      title: Impasse des deux palais
    - language: de
      title: Zwischen den Palästen
    - language: tr
      title: Saray Gezisi
  ids:
    openiti: 1427NajibMahfuz.BaynQasrayn
  review:
    status: model-labelled

- id: qasr-al-shawq
  name:
    ar: قصر الشوق
    en: Qasr al-Shawq
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Palace of Desire
  review:
    status: model-labelled

- id: al-sukkariyya-najib-mahfuz
  name:
    ar: السكرية
    en: al-Sukkariyya
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Sugar Street
  review:
    status: model-labelled

- id: zuqaq-al-midaqq
  name:
    ar: زقاق المدق
    en: Zuqaq al-Midaqq
    translit: Zuqāq al-Midaqq
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Midaq Alley
  translations:
    - language: fr
      title: Passage des miracles
    - language: de
      title: Die Midaq-Gasse
    - language: tr
      title: Midak Sokağı
    - language: id
      title: Lorong Midaq
  ids:
    openiti: 1427NajibMahfuz.ZuqaqMidaqq
  review:
    status: model-labelled

- id: al-liss-wa-al-kilab
  name:
    ar: اللص والكلاب
    en: al-Liss wa-l-Kilab
    translit: al-Liṣṣ wa-al-kilāb
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Thief and the Dogs
  translations:
    - language: fr
      title: Le Voleur et les chiens
    - language: de
      title: Der Dieb und die Hunde
    - language: tr
      title: Hırsız ve Köpekler
    - language: ru
      title: Вор и собаки
  ids:
    openiti: 1427NajibMahfuz.LissWaKilab
  review:
    status: model-labelled

- id: malhamat-al-harafish
  name:
    ar: ملحمة الحرافيش
    en: Malhamat al-Harafish
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Harafish
  review:
    status: model-labelled

- id: tharthara-fawq-al-nil
  name:
    ar: ثرثرة فوق النيل
    en: Tharthara fawq al-Nil
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Adrift on the Nile
  review:
    status: model-labelled

- id: al-qahira-al-jadida
  name:
    ar: القاهرة الجديدة
    en: al-Qahira al-Jadida
    translit: al-Qāhirah al-jadīdah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.QahiraJadida
  sources:
    - work: tdv
      at: necib-mahfuz
      for:
        - name
        - author
    - work: openiti
      at: 1427NajibMahfuz.QahiraJadida
      for:
        - name
        - author
  review:
    status: model-labelled

- id: afrah-al-qubba
  name:
    ar: أفراح القبة
    en: Afrah al-Qubba
    translit: Afrāḥ al-qubbah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.AfrahQubba
  sources:
    - work: openiti
      at: 1427NajibMahfuz.AfrahQubba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asda-al-sira-al-dhatiyya
  name:
    ar: أصداء السيرة الذاتية
    en: Asda al-Sira al-Dhatiyya
    translit: Aṣdāʼ al-sīrah al-dhātīyah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.AsdaSiraDhatiyya
  sources:
    - work: openiti
      at: 1427NajibMahfuz.AsdaSiraDhatiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-baqi-min-al-zaman-saa
  name:
    ar: الباقي من الزمن ساعة
    en: al-Baqi min al-Zaman Sa'a
    translit: al-Bāqī min al-zaman sāʻah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.BaqiMinZamanSaca
  sources:
    - work: openiti
      at: 1427NajibMahfuz.BaqiMinZamanSaca
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayt-sayyi-al-suma
  name:
    ar: بيت سيئ السمعة
    en: Bayt Sayyi al-Sum'a
    translit: Bayt sayyiʼ al-sumʻah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.BaytSayyiSumca
  sources:
    - work: openiti
      at: 1427NajibMahfuz.BaytSayyiSumca
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidaya-wa-nihaya-li-najib-mahfuz
  name:
    ar: بداية ونهاية لنجيب محفوظ
    en: Bidaya wa-Nihaya li-Najib Mahfuz
    translit: Bidāyah wa-nihāyah li-Najīb Maḥfūẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.BidayaWaNihaya
  sources:
    - work: openiti
      at: 1427NajibMahfuz.BidayaWaNihaya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abath-al-aqdar
  name:
    ar: عبث الأقدار
    en: Abath al-Aqdar
    translit: ʻAbath al-aqdār
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.CabathAqdar
  sources:
    - work: openiti
      at: 1427NajibMahfuz.CabathAqdar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aish-fi-al-haqiqa
  name:
    ar: العائش في الحقيقة
    en: al-A'ish fi al-Haqiqa
    translit: al-ʻĀʼish fī al-ḥaqīqah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.CaishFiHaqiqa
  sources:
    - work: openiti
      at: 1427NajibMahfuz.CaishFiHaqiqa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asr-al-hubb
  name:
    ar: عصر الحب
    en: Asr al-Hubb
    translit: ʻAṣr al-ḥubb
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.CasrHubb
  sources:
    - work: openiti
      at: 1427NajibMahfuz.CasrHubb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dunya-allah
  name:
    ar: دنيا الله
    en: Dunya Allah
    translit: Dunyā Allāh
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.DunyaAllah
  sources:
    - work: openiti
      at: 1427NajibMahfuz.DunyaAllah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fajr-al-kadhib
  name:
    ar: الفجر الكاذب
    en: al-Fajr al-Kadhib
    translit: al-Fajr al-kādhib
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.FajrKadhib
  sources:
    - work: openiti
      at: 1427NajibMahfuz.FajrKadhib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: futuwwat-al-utuf
  name:
    ar: فتوة العطوف
    en: Futuwwat al-Utuf
    translit: Futūwat al-ʻUṭūf
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.FutuwwatCutuf
  sources:
    - work: openiti
      at: 1427NajibMahfuz.FutuwwatCutuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-al-sabah-wa-al-masa
  name:
    ar: حديث الصباح والمساء
    en: Hadith al-Sabah wa-l-Masa
    translit: Ḥadīth al-ṣabāḥ wa-al-masāʼ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.HadithSabahWaMasa
  sources:
    - work: openiti
      at: 1427NajibMahfuz.HadithSabahWaMasa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadrat-al-muhtaram
  name:
    ar: حضرة المحترم
    en: Hadrat al-Muhtaram
    translit: Ḥaḍrat al-muḥtaram
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.HadratMuhtaram
  sources:
    - work: openiti
      at: 1427NajibMahfuz.HadratMuhtaram
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hams-al-junun
  name:
    ar: همس الجنون
    en: Hams al-Junun
    translit: Hams al-junūn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.HamsJunun
  sources:
    - work: openiti
      at: 1427NajibMahfuz.HamsJunun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hikaya-bi-la-bidaya-wa-la-nihaya
  name:
    ar: حكاية بلا بداية ولا نهاية
    en: Hikaya bi-la Bidaya wa-la Nihaya
    translit: Ḥikāyah bi-lā bidāyah wa-lā nihāyah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.HikayaBilaBidaya
  sources:
    - work: openiti
      at: 1427NajibMahfuz.HikayaBilaBidaya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hikayat-haratina
  name:
    ar: حكايات حارتنا
    en: Hikayat Haratina
    translit: Ḥikāyāt ḥāratinā
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.HikayatHaratna
  sources:
    - work: openiti
      at: 1427NajibMahfuz.HikayatHaratna
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hubb-tahta-al-matar
  name:
    ar: الحب تحت المطر
    en: al-Hubb Tahta al-Matar
    translit: al-Ḥubb taḥta al-maṭar
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.HubbTahtMatar
  sources:
    - work: openiti
      at: 1427NajibMahfuz.HubbTahtMatar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jarima-li-najib-mahfuz
  name:
    ar: الجريمة لنجيب محفوظ
    en: al-Jarima li-Najib Mahfuz
    translit: al-Jarīmah li-Najīb Maḥfūẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.Jarima
  sources:
    - work: openiti
      at: 1427NajibMahfuz.Jarima
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-karnak-li-najib-mahfuz
  name:
    ar: الكرنك لنجيب محفوظ
    en: al-Karnak li-Najib Mahfuz
    translit: al-Karnak li-Najīb Maḥfūẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.Karnak
  sources:
    - work: openiti
      at: 1427NajibMahfuz.Karnak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khammarat-al-qitt-al-aswad
  name:
    ar: خمارة القط الأسود
    en: Khammarat al-Qitt al-Aswad
    translit: Khammārat al-qiṭṭ al-aswad
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.KhammaratQattAswad
  sources:
    - work: openiti
      at: 1427NajibMahfuz.KhammaratQattAswad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khan-al-khalili
  name:
    ar: خان الخليلي
    en: Khan al-Khalili
    translit: Khān al-Khalīlī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.KhanKhalili
  sources:
    - work: openiti
      at: 1427NajibMahfuz.KhanKhalili
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifah-tiba
  name:
    ar: كفاح طيبة
    en: Kifah Tiba
    translit: Kifāḥ Ṭībah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.KifahTiba
  sources:
    - work: openiti
      at: 1427NajibMahfuz.KifahTiba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: layali-alf-layla
  name:
    ar: ليالي ألف ليلة
    en: Layali Alf Layla
    translit: Layālī alf laylah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.LayaliAlfLayla
  sources:
    - work: openiti
      at: 1427NajibMahfuz.LayaliAlfLayla
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maraya-li-najib-mahfuz
  name:
    ar: المرايا لنجيب محفوظ
    en: al-Maraya li-Najib Mahfuz
    translit: al-Marāyā li-Najīb Maḥfūẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.Maraya
  sources:
    - work: openiti
      at: 1427NajibMahfuz.Maraya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miramar
  name:
    ar: ميرامار
    en: Miramar
    translit: Mīrāmār
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.Miramar
  sources:
    - work: openiti
      at: 1427NajibMahfuz.Miramar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qarar-al-akhir
  name:
    ar: القرار الأخير
    en: al-Qarar al-Akhir
    translit: al-Qarār al-akhīr
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.QararAkhir
  sources:
    - work: openiti
      at: 1427NajibMahfuz.QararAkhir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qushtumur-li-najib-mahfuz
  name:
    ar: قشتمر لنجيب محفوظ
    en: Qushtumur li-Najib Mahfuz
    translit: Qushtumur li-Najīb Maḥfūẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.Qushtumur
  sources:
    - work: openiti
      at: 1427NajibMahfuz.Qushtumur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raaytu-fima-yara-al-naim
  name:
    ar: رأيت فيما يرى النائم
    en: Ra'aytu fima Yara al-Na'im
    translit: Raʼaytu fīmā yará al-nāʼim
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.RaaytFimaYaraNaim
  sources:
    - work: openiti
      at: 1427NajibMahfuz.RaaytFimaYaraNaim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: radubis
  name:
    ar: رادوبيس
    en: Radubis
    translit: Rādūbīs
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.Radubis
  sources:
    - work: openiti
      at: 1427NajibMahfuz.Radubis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sabah-al-ward
  name:
    ar: صباح الورد
    en: Sabah al-Ward
    translit: Ṣabāḥ al-ward
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.SabahWard
  sources:
    - work: openiti
      at: 1427NajibMahfuz.SabahWard
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shahhadh-li-najib-mahfuz
  name:
    ar: الشحاذ لنجيب محفوظ
    en: al-Shahhadh li-Najib Mahfuz
    translit: al-Shaḥḥādh li-Najīb Maḥfūẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.Shahhadh
  sources:
    - work: openiti
      at: 1427NajibMahfuz.Shahhadh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shahr-al-asal
  name:
    ar: شهر العسل
    en: Shahr al-Asal
    translit: Shahr al-ʻasal
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.ShahrCasal
  sources:
    - work: openiti
      at: 1427NajibMahfuz.ShahrCasal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shaytan-yaiz
  name:
    ar: الشيطان يعظ
    en: al-Shaytan Ya'iz
    translit: al-Shayṭān yaʻiẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.ShaytanYaciz
  sources:
    - work: openiti
      at: 1427NajibMahfuz.ShaytanYaciz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-summan-wa-al-kharif
  name:
    ar: السمان والخريف
    en: al-Summan wa-l-Kharif
    translit: al-Summān wa-al-kharīf
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.SummanWaKharif
  sources:
    - work: openiti
      at: 1427NajibMahfuz.SummanWaKharif
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tariq-li-najib-mahfuz
  name:
    ar: الطريق لنجيب محفوظ
    en: al-Tariq li-Najib Mahfuz
    translit: al-Ṭarīq li-Najīb Maḥfūẓ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.Tariq
  sources:
    - work: openiti
      at: 1427NajibMahfuz.Tariq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yawm-qutila-al-zaim
  name:
    ar: يوم قتل الزعيم
    en: Yawm Qutila al-Za'im
    translit: Yawm qutila al-zaʻīm
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1427NajibMahfuz.YawmQutilaZacim
  sources:
    - work: openiti
      at: 1427NajibMahfuz.YawmQutilaZacim
      for:
        - name
        - author
  review:
    status: model-labelled
