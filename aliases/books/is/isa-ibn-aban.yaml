- id: al-hujja-al-saghira
  name:
    ar: الحجة الصغيرة
    en: al-Hujja al-Saghira
    translit: al-Ḥujjah al-ṣaghīrah
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/631
      for:
        - name
        - author
    - work: hadiyya
      at: 1/806
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-al-qiyas-li-isa-ibn-aban
  name:
    ar: إثبات القياس لعيسى بن أبان
    en: Ithbat al-Qiyas li-Isa ibn Aban
    translit: Ithbāt al-qiyās li-ʻĪsá ibn Abān
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/806
      for:
        - name
        - author
    - work: idah
      at: 1/23
      for:
        - name
        - author
    - work: kahhala
      at: 8/18
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khabar-al-wahid-isa-ibn-aban
  name:
    ar: خبر الواحد لعيسى بن أبان
    en: Khabar al-Wahid li-Isa ibn Aban
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/18
      for:
        - name
        - author
    - work: hadiyya
      at: 1/806
      for:
        - name
        - author
    - work: idah
      at: 2/292
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ijtihad-al-ray-isa-ibn-aban
  name:
    ar: اجتهاد الرأي لعيسى بن أبان
    en: Ijtihad al-Ra'y li-Isa ibn Aban
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/18
      for:
        - name
        - author
    - work: hadiyya
      at: 1/806
      for:
        - name
        - author
    - work: idah
      at: 1/26
      for:
        - name
        - author
  review:
    status: model-labelled
