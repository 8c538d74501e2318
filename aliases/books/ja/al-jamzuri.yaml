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
  ids:
    openiti: 1208SulaymanJamzuriAffandi.TirazMarqum
  review:
    status: model-labelled
