- id: tuhfat-al-atfal
  name:
    ar: تحفة الأطفال
    en: Tuhfat al-Atfal
    translit: Tuḥfat al-aṭfāl
  genres:
    - recitation
  prominence: 4
  aliases:
    full-title:
      - تحفة الأطفال والغلمان في تجويد القرآن
    popular-name:
      - الجمزورية
    english-gloss:
      - A Gift for Children
      - The Children's Gift
  editions:
    - shamela: 9632
  ids:
    openiti: 1208SulaymanJamzuriAffandi.TuhfatAtfal
  sources:
    - work: idah
      at: 1/241
      for:
        - name
        - author
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: kahhala
      at: 4/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tiraz-al-marqum
  name:
    ar: الطراز المرقوم
    en: al-Tiraz al-Marqum
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 13659
      editor: بهاء أنور وأبو المنذر المنياوي
  ids:
    openiti: 1208SulaymanJamzuriAffandi.TirazMarqum
  sources:
    - work: openiti
      at: 1208SulaymanJamzuriAffandi.TirazMarqum
      for:
        - author
    - work: shamela
      at: "13659"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-aqfal-bi-sharh-tuhfat-al-atfal
  name:
    ar: فتح الأقفال بشرح تحفة الأطفال
    en: Fath al-Aqfal bi-Sharh Tuhfat al-Atfal
    translit: Fatḥ al-aqfāl bi-sharḥ Tuḥfat al-aṭfāl
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - tuhfat-al-atfal
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - author
    - work: kahhala
      at: 4/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-rahmani-al-jamzuri
  name:
    ar: الفتح الرحماني لسليمان الجمزوري
    en: al-Fath al-Rahmani li-Sulayman al-Jamzuri
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 4/257
      for:
        - name
        - author
  review:
    status: model-labelled
