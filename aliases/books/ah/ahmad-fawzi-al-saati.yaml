- id: tuhfat-al-raghibin
  name:
    ar: تحفة الراغبين في حسم الجدل بين الإسلام والمبشرين
    en: Tuhfat al-Raghibin fi Hasm al-Jadal bayna al-Islam wa-l-Mubashshirin
    translit: Tuḥfat al-rāghibīn fī ḥasm al-jadal bayna al-Islām wa-al-mubashshirīn
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 2/47
      for:
        - name
        - author
    - work: tdv
      at: saati-ahmed-fevzi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mishkat-al-ulum-wa-al-barahin
  name:
    ar: مشكاة العلوم والبراهين في إبطال أدلة الماديين
    en: Mishkat al-Ulum wa-l-Barahin fi Ibtal Adillat al-Maddiyyin
    translit: Mishkāt al-ʻulūm wa-al-barāhīn fī ibṭāl adillat al-māddīyīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/47
      for:
        - name
        - author
    - work: tdv
      at: saati-ahmed-fevzi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-fi-dawat-al-wahhabiyya-wa-khusumihim-li-raf-al-khilaf
  name:
    ar: الإنصاف في دعوة الوهابية وخصومهم لرفع الخلاف
    en: al-Insaf fi Da'wat al-Wahhabiyya wa-Khusumihim li-Raf al-Khilaf
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 2/47
      for:
        - name
        - author
    - work: tdv
      at: saati-ahmed-fevzi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-ijaz-al-quran-ahmad-fawzi-al-saati
  name:
    ar: البرهان في إعجاز القرآن لأحمد فوزي الساعاتي
    en: al-Burhan fi I'jaz al-Qur'an li-Ahmad Fawzi al-Sa'ati
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/47
      for:
        - name
        - author
    - work: tdv
      at: saati-ahmed-fevzi
      for:
        - name
        - author
  review:
    status: model-labelled
