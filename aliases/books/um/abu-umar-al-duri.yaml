- id: juz-qiraat-al-nabi
  name:
    ar: جزء قراءات النبي
    en: Juz Qira'at al-Nabi
  genres:
    - recitation
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13106
      editor: حكمت بشير ياسين
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1408/1988
  sources:
    - work: shamela
      at: "13106"
      for:
        - author
  review:
    status: model-labelled

- id: ahkam-al-quran-abu-umar-al-duri
  name:
    ar: أحكام القرآن لأبي عمر الدوري
    en: Ahkam al-Qur'an li-Abi Umar al-Duri
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/333
      for:
        - name
        - author
  review:
    status: model-labelled
