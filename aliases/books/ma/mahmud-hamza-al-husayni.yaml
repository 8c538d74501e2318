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
        - author
    - work: idah
      at: 1/443
      for:
        - name
        - author
    - work: kahhala
      at: 12/200
      for:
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
        - author
    - work: idah
      at: 2/86
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fatwa-al-khawass-fi-hill-ma-sida-bi-l-rasas
  name:
    ar: فتوى الخواص في حل ما صيد بالرصاص
    en: Fatwa al-Khawass fi Hill Ma Sida bi-l-Rasas
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: idah
      at: 2/179
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-sutur-an-sihhat-al-muhayaa-fi-al-majur
  name:
    ar: كشف الستور عن صحة المهايأة في المأجور
    en: Kashf al-Sutur an Sihhat al-Muhaya'a fi al-Ma'jur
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
      at: 2/360
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-majana-an-al-ghasl-fi-al-ijjana
  name:
    ar: كشف المجانة عن الغسل في الإجانة
    en: Kashf al-Majana an al-Ghasl fi al-Ijjana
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
      at: 2/366
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-diraya-fi-istilah-al-hidaya
  name:
    ar: مصباح الدراية في اصطلاح الهداية
    en: Misbah al-Diraya fi Istilah al-Hidaya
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
      at: 2/491
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-lami-fi-usul-al-jami
  name:
    ar: النور اللامع في أصول الجامع
    en: al-Nur al-Lami fi Usul al-Jami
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
      at: 2/686
      for:
        - name
        - author
  review:
    status: model-labelled
