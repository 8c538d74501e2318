- id: sharh-al-zurqani-ala-al-muwatta
  name:
    ar: شرح الزرقاني على الموطأ
    en: Sharh al-Zurqani ala al-Muwatta
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - شرح الزرقاني
    full-title:
      - شرح الزرقاني على موطأ الإمام مالك
  editions:
    - shamela: 551
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: sharh-al-zurqani-ala-al-mawahib
  name:
    ar: شرح الزرقاني على المواهب اللدنية
    en: Sharh al-Zurqani ala al-Mawahib al-Laduniyya
  genres:
    - sira
  prominence: 3
  aliases:
    popular-name:
      - شرح المواهب اللدنية
      - شرح المواهب
  editions:
    - shamela: 26568
  relations:
    commentary-on:
      - al-mawahib-al-laduniyya
  review:
    status: model-labelled
