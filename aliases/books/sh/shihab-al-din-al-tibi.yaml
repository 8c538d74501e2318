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
        - author
      says:
        name: الصحيفة فيما يحتاج إليه الشافعي في تقليد الإمام أبي حنيفة
    - work: idah
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-al-tamm-fi-takbirat-al-ihram-wa-l-salam
  name:
    ar: الإيضاح التام في تكبيرة الإحرام والسلام
    en: al-Idah al-Tamm fi Takbirat al-Ihram wa-l-Salam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/147
      for:
        - name
        - author
    - work: idah
      at: 1/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sukkar-al-marshush-fi-tarikh-al-shaykh-maghush
  name:
    ar: السكر المرشوش في تاريخ الشيخ مغوش
    en: al-Sukkar al-Marshush fi Tarikh al-Shaykh Maghush
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/148
      for:
        - name
        - author
    - work: idah
      at: 2/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufid-fi-ilm-al-tajwid-shihab-al-din-al-tibi
  name:
    ar: المفيد في علم التجويد لشهاب الدين الطيبي
    en: al-Mufid fi Ilm al-Tajwid li-Shihab al-Din al-Tibi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/148
      for:
        - name
        - author
  review:
    status: model-labelled
