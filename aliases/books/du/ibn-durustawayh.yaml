- id: tashih-al-fasih-wa-sharhuhu
  name:
    ar: تصحيح الفصيح وشرحه
    en: Tashih al-Fasih wa-Sharhuhu
  genres:
    - philology
  prominence: 2
  aliases:
    short-title:
      - تصحيح الفصيح
  editions:
    - shamela: 14443
      editor: محمد بدوي المختون
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
      year: 1419/1998
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0347IbnDurustawayh.TashihFasih
  sources:
    - work: openiti
      at: 0347IbnDurustawayh.TashihFasih
      for:
        - author
    - work: shamela
      at: "14443"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawassut-bayna-al-akhfash-wa-thalab
  name:
    ar: التوسط بين الأخفش وثعلب في تفسير القرآن
    en: al-Tawassut bayna al-Akhfash wa-Tha'lab fi Tafsir al-Qur'an
    translit: al-Tawassuṭ bayna al-Akhfash wa-Thaʻlab fī tafsīr al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/506
      for:
        - name
        - author
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
    - work: kahhala
      at: 6/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irshad-fi-al-nahw-li-ibn-durustawayh
  name:
    ar: الإرشاد في النحو لابن درستويه
    en: al-Irshad fi al-Nahw li-Ibn Durustawayh
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/68
      for:
        - name
        - author
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
    - work: kahhala
      at: 6/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-l-mamdud-ibn-durustawayh
  name:
    ar: المقصور والممدود لابن درستويه
    en: al-Maqsur wa-l-Mamdud li-Ibn Durustawayh
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/40
      for:
        - name
        - author
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-ibn-durustawayh
  name:
    ar: غريب الحديث لابن درستويه
    en: Gharib al-Hadith li-Ibn Durustawayh
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 6/40
      for:
        - name
        - author
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khabar-quss-ibn-saida-al-iyadi
  name:
    ar: خبر قس بن ساعدة الإيادي
    en: Khabar Quss ibn Sa'ida al-Iyadi
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
    - work: kashf
      at: 1/700
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-l-muannath-ibn-durustawayh
  name:
    ar: المذكر والمؤنث لابن درستويه
    en: al-Mudhakkar wa-l-Mu'annath li-Ibn Durustawayh
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
    - work: idah
      at: 2/330
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-man-qala-bi-l-zawaid-wa-an-yakuna-fi-al-kalam-harf-zaid
  name:
    ar: الرد على من قال بالزوائد وأن يكون في الكلام حرف زائد
    en: al-Radd ala Man Qala bi-l-Zawa'id wa-an Yakuna fi al-Kalam Harf Za'id
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/446
      for:
        - author
    - work: idah
      at: 1/556
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-abi-zayd-al-balkhi
  name:
    ar: الرد على أبي زيد البلخي
    en: al-Radd ala Abi Zayd al-Balkhi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
    - work: idah
      at: 1/553
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ibn-khalawayh-fi-al-kull-wa-l-bad
  name:
    ar: الرد على ابن خالويه في الكل والبعض
    en: al-Radd ala Ibn Khalawayh fi al-Kull wa-l-Ba'd
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/446
      for:
        - author
    - work: idah
      at: 2/298
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nusra-li-sibawayh-ala-jamaat-al-nahwiyyin
  name:
    ar: النصرة لسيبويه على جماعة النحويين
    en: al-Nusra li-Sibawayh ala Jama'at al-Nahwiyyin
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
    - work: idah
      at: 2/343
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalam-ala-ibn-qutayba-fi-tashif-al-ulama
  name:
    ar: الكلام على ابن قتيبة في تصحيف العلماء
    en: al-Kalam ala Ibn Qutayba fi Tashif al-Ulama
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/446
      for:
        - name
        - author
    - work: idah
      at: 2/374
      for:
        - name
        - author
  review:
    status: model-labelled
