- id: tuhfat-al-murid
  name:
    ar: تحفة المريد على جوهرة التوحيد
    en: Tuhfat al-Murid
    translit: Tuḥfat al-murīd ʻalá Jawharat al-tawḥīd
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - تحفة المريد
    popular-name:
      - شرح جوهرة التوحيد
      - حاشية الباجوري على جوهرة التوحيد
  relations:
    commentary-on:
      - jawharat-al-tawhid
  sources:
    - work: idah
      at: 1/258
      for:
        - name
        - author
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: kahhala
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiyat-al-bajuri
  name:
    ar: حاشية الباجوري على شرح ابن قاسم
    en: Hashiyat al-Bajuri ala Sharh Ibn Qasim
    translit: Ḥāshiyat al-Bājūrī ʻalá sharḥ Ibn Qāsim
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الباجوري
      - حاشية البيجوري
  relations:
    gloss-on:
      - fath-al-qarib
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-ladunniyya
  name:
    ar: المواهب اللدنية على الشمائل المحمدية
    en: al-Mawahib al-Ladunniyya ala al-Shama'il al-Muhammadiyya
    translit: al-Mawāhib al-ladunnīyah ʻalá al-Shamāʼil al-Muḥammadīyah
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/42
      for:
        - name
        - author
    - work: idah
      at: 2/603
      for:
        - name
        - author
    - work: tdv
      at: bacuri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-maqam
  name:
    ar: تحقيق المقام على كفاية العوام
    en: Tahqiq al-Maqam ala Kifayat al-Awamm
    translit: Taḥqīq al-maqām ʻalá Kifāyat al-ʻawāmm
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: idah
      at: 1/268
      for:
        - name
        - author
    - work: tdv
      at: bacuri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-bashar
  name:
    ar: تحفة البشر على مولد ابن حجر
    en: Tuhfat al-Bashar ala Mawlid Ibn Hajar
    translit: Tuḥfat al-bashar ʻalá Mawlid Ibn Ḥajar
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: idah
      at: 1/244
      for:
        - name
        - author
    - work: kahhala
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-khayriyya
  name:
    ar: التحفة الخيرية على الفوائد الشنشورية
    en: al-Tuhfa al-Khayriyya ala al-Fawa'id al-Shinshawriyya
    translit: al-Tuḥfah al-khayrīyah ʻalá al-Fawāʼid al-Shinshawrīyah
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: idah
      at: 1/247
      for:
        - name
        - author
    - work: kahhala
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-matn-al-samarqandiyya-li-al-bajuri
  name:
    ar: حاشية على متن السمرقندية للباجوري
    en: Hashiya ala Matn al-Samarqandiyya li-l-Bajuri
    translit: Ḥāshiyah ʻalá matn al-Samarqandīyah lil-Bājūrī
  genres:
    - rhetoric
  prominence: 2
  relations:
    gloss-on:
      - faraid-al-fawaid
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: kahhala
      at: 1/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-rabb-al-bariyya-ala-al-durra-al-bahiyya-nazm-al-ajurrumiyya
  name:
    ar: فتح رب البرية على الدرة البهية نظم الآجرومية
    en: Fath Rabb al-Bariyya ala al-Durra al-Bahiyya Nazm al-Ajurrumiyya
    translit: Fatḥ Rabb al-barīyah ʻalá al-Durrah al-bahīyah naẓm al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/42
      for:
        - author
    - work: idah
      at: 2/163
      for:
        - author
  review:
    status: model-labelled

- id: fath-al-khabir-al-latif-sharh-nazm-al-tarsif
  name:
    ar: فتح الخبير اللطيف شرح نظم الترصيف في علم التصريف
    en: Fath al-Khabir al-Latif Sharh Nazm al-Tarsif fi Ilm al-Tasrif
  genres:
    - grammar
  prominence: 1
  aliases:
    short-title:
      - فتح الخبير اللطيف
  sources:
    - work: hadiyya
      at: 1/41
      for:
        - name
        - author
    - work: idah
      at: 2/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-hisan-ala-fath-al-rahman
  name:
    ar: الدرر الحسان على فتح الرحمن
    en: al-Durar al-Hisan ala Fath al-Rahman
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/42
      for:
        - name
        - author
    - work: idah
      at: 1/465
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minah-al-fattah
  name:
    ar: منح الفتاح على ضوء المصباح في أحكام النكاح
    en: Minah al-Fattah ala Daw al-Misbah fi Ahkam al-Nikah
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/42
      for:
        - author
  review:
    status: model-labelled
