- id: hadith-al-sakan-ibn-jumay
  name:
    ar: حديث السكن بن جميع
    en: Hadith al-Sakan ibn Jumay
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27086
      editor: عمر عبد السلام تدمري
      publisher: مؤسسة الرسالة
      year: 1407/1987
  ids:
    openiti: 0437IbnJamic.Hadith
  sources:
    - work: shamela
      at: "27086"
      for:
        - name
        - author
  review:
    status: model-labelled
