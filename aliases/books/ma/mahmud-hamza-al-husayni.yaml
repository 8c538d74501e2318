- id: durr-al-asrar
  name:
    ar: در الأسرار في تفسير القرآن بالحروف المهملة
    en: Durr al-Asrar fi Tafsir al-Qur'an bi-l-Huruf al-Muhmala
    translit: Durr al-asrār fī tafsīr al-Qurʼān bi-al-ḥurūf al-muhmalah
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: idah
      at: 1/443
      for:
        - name
        - author
    - work: kahhala
      at: 12/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashih-al-nuqul
  name:
    ar: تصحيح النقول في سماع دعوى المرأة بكل المعجل بعد الدخول
    en: Tashih al-Nuqul fi Sama Da'wa-l-Mar'a bi-Kull al-Mu'ajjal ba'd al-Dukhul
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: idah
      at: 1/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-khawass
  name:
    ar: تنبيه الخواص
    en: Tanbih al-Khawass
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: idah
      at: 1/324
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-al-faiq-ala-khalal-al-wathaiq
  name:
    ar: التنبيه الفائق على خلل الوثائق
    en: al-Tanbih al-Fa'iq ala Khalal al-Watha'iq
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: idah
      at: 1/327
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tariqa-al-wadiha-ila-al-bayyina-al-rajiha
  name:
    ar: الطريقة الواضحة إلى البينة الراجحة
    en: al-Tariqa al-Wadiha ila al-Bayyina al-Rajiha
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: idah
      at: 2/86
      for:
        - name
        - author
  review:
    status: model-labelled
