- id: bulugh-al-amani
  name:
    ar: بلوغ الأماني في قراءة ورش من طريق الأصبهاني
    en: Bulugh al-Amani fi Qira'at Warsh min Tariq al-Asbahani
    translit: Bulūgh al-amānī fī qirāʼat Warsh min ṭarīq al-Aṣbahānī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/147
      for:
        - name
        - author
    - work: idah
      at: 1/195
      for:
        - name
        - author
    - work: kahhala
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-ishkal-fi-hall-al-ashkal
  name:
    ar: رفع الإشكال في حل الأشكال
    en: Raf al-Ishkal fi Hall al-Ashkal
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 1/146
      for:
        - name
        - author
    - work: hadiyya
      at: 1/148
      for:
        - name
        - author
    - work: idah
      at: 1/576
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sahifa-fima-yahtaj-ilayhi-al-shafii
  name:
    ar: صحيفة فيما يحتاج إليه الشافعي في تقليد أبي حنيفة
    en: Sahifa fima Yahtaj ilayhi al-Shafi'i fi Taqlid Abi Hanifa
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 1/146
      for:
        - name
        - author
    - work: hadiyya
      at: 1/148
      for:
        - name
        - author
    - work: idah
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled
