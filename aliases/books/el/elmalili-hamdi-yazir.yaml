- id: hak-dini-kuran-dili
  name:
    ar: حق ديني قرآن دلي
    en: Hak Dini Kur'an Dili
    translit: Ḥaqq dīnī Qurʼān dilī
  language: tr
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - Elmalılı Tefsiri
  review:
    status: model-labelled

- id: irshad-al-akhlaf
  name:
    ar: إرشاد الأخلاف في أحكام الأوقاف
    en: Irshad al-Akhlaf fi Ahkam al-Awqaf
    translit: Irshād al-akhlāf fī aḥkām al-awqāf
  language: ota
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: tdv
      at: elmalili-muhammed-hamdi
      for:
        - name
        - author
  review:
    status: model-labelled
