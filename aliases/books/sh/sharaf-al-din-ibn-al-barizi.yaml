- id: masail-tahlil-al-haid-min-al-ihram
  name:
    ar: مسائل تحليل الحائض من الإحرام
    en: Masa'il Tahlil al-Ha'id min al-Ihram
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17261
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0738IbnCabdRahimSharafDinHamawi.MasailTahlilHaid
  sources:
    - work: openiti
      at: 0738IbnCabdRahimSharafDinHamawi.MasailTahlilHaid
      for:
        - author
    - work: shamela
      at: "17261"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasikh-al-quran-al-aziz-wa-mansukhuhu
  name:
    ar: ناسخ القرآن العزيز ومنسوخه
    en: Nasikh al-Qur'an al-Aziz wa-Mansukhuhu
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2209
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      year: 1418/1998
  ids:
    openiti: 0738IbnCabdRahimSharafDinHamawi.NasikhQuran
  sources:
    - work: hadiyya
      at: 2/507
      for:
        - author
  review:
    status: model-labelled

- id: tajrid-al-usul
  name:
    ar: تجريد الأصول في أحاديث الرسول
    en: Tajrid al-Usul fi Ahadith al-Rasul
    translit: Tajrīd al-uṣūl fī aḥādīth al-Rasūl
  genres:
    - hadith-collections
  prominence: 2
  relations:
    abridgement-of:
      - jami-al-usul
  sources:
    - work: kashf
      at: 1/345
      for:
        - name
        - author
    - work: hadiyya
      at: 2/507
      for:
        - name
        - author
    - work: kahhala
      at: 13/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawthiq-ura-al-iman
  name:
    ar: توثيق عرى الإيمان في تفضيل حبيب الرحمن
    en: Tawthiq Ura al-Iman fi Tafdil Habib al-Rahman
    translit: Tawthīq ʻurá al-īmān fī tafḍīl ḥabīb al-Raḥmān
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/507
      for:
        - author
    - work: tdv
      at: ibnul-barizi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bustan-fi-tafsir-al-quran-sharaf-al-din-ibn-al-barizi
  name:
    ar: البستان في تفسير القرآن
    en: al-Bustan fi Tafsir al-Qur'an
    translit: al-Bustān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/507
      for:
        - author
    - work: idah
      at: 1/181
      for:
        - name
        - author
    - work: kahhala
      at: 13/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asas-fi-marifat-ilah-al-nas
  name:
    ar: الأساس في معرفة إله الناس
    en: al-Asas fi Ma'rifat Ilah al-Nas
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/507
      for:
        - name
        - author
    - work: kashf
      at: 1/74
      for:
        - name
        - author
    - work: tdv
      at: ibnul-barizi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-diraya-li-ahkam-al-riaya
  name:
    ar: الدراية لأحكام الرعاية
    en: al-Diraya li-Ahkam al-Ri'aya
  genres:
    - sufism
  prominence: 1
  relations:
    abridgement-of:
      - al-riaya-li-huquq-allah
  sources:
    - work: hadiyya
      at: 2/507
      for:
        - name
        - author
    - work: tdv
      at: ibnul-barizi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izhar-al-fatawi-min-aghwar-al-hawi
  name:
    ar: إظهار الفتاوى من أغوار الحاوي
    en: Izhar al-Fatawi min Aghwar al-Hawi
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-hawi-al-saghir
  sources:
    - work: hadiyya
      at: 2/507
      for:
        - name
        - author
    - work: kashf
      at: 1/118
      for:
        - name
        - author
  review:
    status: model-labelled
