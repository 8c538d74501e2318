- id: tafsir-ibn-kamal-pasha
  name:
    ar: تفسير ابن كمال باشا
    en: Tafsir Ibn Kamal Pasha
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 9798
      editor: ماهر أديب حبوش
      publisher: مكتبة الإرشاد
      place: إسطنبول
      year: 1439/2018
      volumes: 9
  sources:
    - work: kashf
      at: 1/439
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talwin-al-khitab
  name:
    ar: تلوين الخطاب
    en: Talwin al-Khitab
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 10096
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421
  ids:
    openiti: 0940IbnKamalBasha.TalwinKhitab
  sources:
    - work: openiti
      at: 0940IbnKamalBasha.TalwinKhitab
      for:
        - author
    - work: shamela
      at: "10096"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-tahqiq-mana-al-nazm-wa-al-siyagha
  name:
    ar: رسالة في تحقيق معنى النظم والصياغة
    en: Risala fi Tahqiq Ma'na al-Nazm wa-l-Siyagha
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 9891
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1406
  ids:
    openiti: 0940IbnKamalBasha.RisalaFiTahqiqMacna
  sources:
    - work: openiti
      at: 0940IbnKamalBasha.RisalaFiTahqiqMacna
      for:
        - author
    - work: shamela
      at: "9891"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-mujtahidin
  name:
    ar: طبقات المجتهدين
    en: Tabaqat al-Mujtahidin
    translit: Ṭabaqāt al-mujtahidīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/142
      for:
        - name
        - author
    - work: kahhala
      at: 1/238
      for:
        - name
        - author
    - work: zirikli
      at: ابن كمال باشا
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-al-wiqaya
  name:
    ar: إصلاح الوقاية
    en: Islah al-Wiqaya
    translit: Iṣlāḥ al-Wiqāyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rahat-al-arwah
  name:
    ar: راحة الأرواح في دفع عاهة الأشباح
    en: Rahat al-Arwah fi Daf Ahat al-Ashbah
    translit: Rāḥat al-arwāḥ fī dafʻ ʻāhat al-ashbāḥ
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/829
      for:
        - name
        - author
    - work: hadiyya
      at: 1/141
      for:
        - author
    - work: fihrist
      at: work_2258
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nigaristan-li-ibn-kamal-basha
  name:
    ar: نگارستان لابن كمال باشا
    en: Nigaristan li-Ibn Kamal Basha
    translit: Nigāristān li-Ibn Kamāl Bāshā
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_20588
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: taghyir-al-tanqih
  name:
    ar: تغيير التنقيح
    en: Taghyir al-Tanqih
    translit: Taghyīr al-Tanqīḥ
  genres:
    - usul-al-fiqh
  prominence: 2
  ids:
    openiti: 0940IbnKamalBasha.TaghyirTanqih
  sources:
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
    - work: zirikli
      at: ابن كمال باشا
      for:
        - name
        - author
    - work: openiti
      at: 0940IbnKamalBasha.TaghyirTanqih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talim-al-amr
  name:
    ar: تعليم الأمر في تحريم الخمر
    en: Ta'lim al-Amr fi Tahrim al-Khamr
    translit: Taʻlīm al-amr fī taḥrīm al-khamr
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/425
      for:
        - name
        - author
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yusuf-va-zulaykha-li-ibn-kamal-basha
  name:
    ar: يوسف وزليخا لابن كمال باشا
    en: Yusuf va Zulaykha li-Ibn Kamal Basha
    translit: Yūsuf va Zulaykhā li-Ibn Kamāl Bāshā
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/2055
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/142
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: tafsir-surat-al-mulk-li-ibn-kamal-basha
  name:
    ar: تفسير سورة الملك لابن كمال باشا
    en: Tafsir Surat al-Mulk li-Ibn Kamal Basha
    translit: Tafsīr Sūrat al-Mulk li-Ibn Kamāl Bāshā
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/451
      for:
        - name
        - author
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daqaiq-al-haqaiq-li-ibn-kamal-basha
  name:
    ar: دقائق الحقائق لابن كمال باشا
    en: Daqa'iq al-Haqa'iq li-Ibn Kamal Basha
    translit: Daqāʼiq al-ḥaqāʼiq li-Ibn Kamāl Bāshā
  language: ota
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/758
      for:
        - name
        - author
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhit-al-lugha
  name:
    ar: محيط اللغة
    en: Muhit al-Lugha
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 1/238
      for:
        - name
        - author
    - work: hadiyya
      at: 1/142
      for:
        - name
        - author
    - work: kashf
      at: 2/1621
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashkal-al-faraid
  name:
    ar: أشكال الفرائض
    en: Ashkal al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/141
      for:
        - name
        - author
    - work: kashf
      at: 1/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhimmat-ibn-kamal-pasha
  name:
    ar: المهمات لابن كمال باشا
    en: al-Muhimmat li-Ibn Kamal Pasha
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/238
      for:
        - name
        - author
  review:
    status: model-labelled
