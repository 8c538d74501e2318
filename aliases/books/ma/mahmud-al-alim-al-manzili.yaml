- id: anwar-al-rabi-fi-al-sarf-wa-al-nahw-wa-al-maani-wa-al-bayan-wa-al-badi
  name:
    ar: أنوار الربيع في الصرف والنحو والمعاني والبيان والبديع
    en: Anwar al-Rabi fi al-Sarf wa-l-Nahw wa-l-Ma'ani wa-l-Bayan wa-l-Badi
    translit: Anwār al-rabīʻ fī al-ṣarf wa-al-naḥw wa-al-maʻānī wa-al-bayān wa-al-badīʻ
  genres:
    - grammar
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/422
      for:
        - author
      says:
        name: أنوار الربيع في الصرف والنحو والبيان والبديع
    - work: idah
      at: 1/144
      for:
        - author
      says:
        name: انوار الربيع في الصرف والنحو والبيان والبديع
    - work: kahhala
      at: 12/172
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fukahat-al-adhwaq-min-mashari-al-ashwaq
  name:
    ar: فكاهة الأذواق من مشارع الأشواق
    en: Fukahat al-Adhwaq min Mashari al-Ashwaq
  genres:
    - piety
  prominence: 1
  relations:
    abridgement-of:
      - mashari-al-ashwaq
  sources:
    - work: kahhala
      at: 12/172
      for:
        - author
    - work: hadiyya
      at: 2/422
      for:
        - author
      says:
        name: فكاهة الأذواق مشارع الأشواق في فضائل الجهاد
    - work: idah
      at: 2/200
      for:
        - name
        - author
  review:
    status: model-labelled
