- id: tuhfat-al-muhibb
  name:
    ar: تحفة المحب في صناعة الطب
    en: Tuhfat al-Muhibb fi Sina'at al-Tibb
    translit: Tuḥfat al-muḥibb fī ṣināʻat al-ṭibb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: tdv
      at: ibnud-dellac
      for:
        - name
        - author
  review:
    status: model-labelled
