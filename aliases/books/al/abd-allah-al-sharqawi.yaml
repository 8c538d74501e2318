- id: hashiyat-al-sharqawi
  name:
    ar: حاشية الشرقاوي على تحفة الطلاب
    en: Hashiyat al-Sharqawi ala Tuhfat al-Tullab
    translit: Ḥāshiyat al-Sharqāwī ʻalá Tuḥfat al-ṭullāb
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الشرقاوي
    popular-name:
      - حاشية الشرقاوي على التحرير
  relations:
    gloss-on:
      - tuhfat-al-tullab-al-ansari
  sources:
    - work: hadiyya
      at: 1/488
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-nazirin-fiman-waliya-misr
  name:
    ar: تحفة الناظرين فيمن ولي مصر من الولاة والسلاطين
    en: Tuhfat al-Nazirin Fiman Waliya Misr min al-Wulat wa-l-Salatin
    translit: Tuḥfat al-nāẓirīn fīman waliya Miṣr min al-wulāh wa-al-salāṭīn
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/488
      for:
        - name
        - author
    - work: idah
      at: 1/261
      for:
        - name
        - author
    - work: kahhala
      at: 6/41
      for:
        - name
        - author
    - work: tdv
      at: serkavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mubdi
  name:
    ar: فتح المبدي بشرح مختصر الزبيدي
    en: Fath al-Mubdi bi-Sharh Mukhtasar al-Zabidi
    translit: Fatḥ al-Mubdī bi-sharḥ Mukhtaṣar al-Zabīdī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - al-tajrid-al-sarih
  sources:
    - work: hadiyya
      at: 1/488
      for:
        - name
        - author
    - work: idah
      at: 2/171
      for:
        - name
        - author
    - work: tdv
      at: serkavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-bahiyya
  name:
    ar: التحفة البهية في طبقات الشافعية
    en: al-Tuhfa al-Bahiyya fi Tabaqat al-Shafi'iyya
    translit: al-Tuḥfah al-bahīyah fī ṭabaqāt al-Shāfiʻīyah
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/488
      for:
        - name
        - author
    - work: idah
      at: 1/245
      for:
        - name
        - author
    - work: tdv
      at: serkavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-qadir-al-khabir
  name:
    ar: فتح القدير الخبير بشرح تيسير التحرير
    en: Fath al-Qadir al-Khabir bi-Sharh Taysir al-Tahrir
    translit: Fatḥ al-Qadīr al-Khabīr bi-sharḥ Taysīr al-Taḥrīr
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 6/41
      for:
        - name
        - author
    - work: tdv
      at: serkavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-saniyya
  name:
    ar: الجواهر السنية على العقائد المشرقية
    en: al-Jawahir al-Saniyya ala al-Aqa'id al-Mashriqiyya
    translit: al-Jawāhir al-sanīyah ʻalá al-ʻAqāʼid al-mashriqīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/488
      for:
        - name
        - author
    - work: kahhala
      at: 6/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rabi-al-fuad-fi-tartib-salawat-al-tariq-wa-l-awrad
  name:
    ar: ربيع الفؤاد في ترتيب صلوات الطريق والأوراد
    en: Rabi al-Fu'ad fi Tartib Salawat al-Tariq wa-l-Awrad
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/488
      for:
        - name
        - author
    - work: idah
      at: 1/548
      for:
        - name
        - author
  review:
    status: model-labelled
