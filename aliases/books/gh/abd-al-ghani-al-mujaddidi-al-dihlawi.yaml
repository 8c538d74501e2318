- id: injah-al-haja
  name:
    ar: إنجاح الحاجة على سنن ابن ماجه
    en: Injah al-Haja ala Sunan Ibn Majah
    translit: Injāḥ al-ḥājah ʻalá Sunan Ibn Mājah
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sunan-ibn-majah
  sources:
    - work: hadiyya
      at: 1/595
      for:
        - name
        - author
  review:
    status: model-labelled
