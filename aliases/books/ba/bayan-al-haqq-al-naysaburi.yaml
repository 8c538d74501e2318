- id: ijaz-al-bayan-an-maani-al-quran
  name:
    ar: إيجاز البيان عن معاني القرآن
    en: Ijaz al-Bayan an Ma'ani al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23593
      editor: حنيف بن حسن القاسمي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1415
  ids:
    openiti: 0553BayanHaqqNaysaburi.IjazBayan
  sources:
    - work: kahhala
      at: 12/157
      for:
        - author
      says:
        name: ايجاز البيان في معاني القرآن
  review:
    status: model-labelled

- id: bahir-al-burhan
  name:
    ar: باهر البرهان في معاني مشكلات القرآن
    en: Bahir al-Burhan
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37538
      editor: سعاد بنت صالح بن سعيد بابقي
      publisher: جامعة أم القرى
      year: 1419/1998
  ids:
    openiti: 0553BayanHaqqNaysaburi.BahirBurhan
  sources:
    - work: idah
      at: 1/162
      for:
        - author
    - work: kahhala
      at: 12/182
      for:
        - author
  review:
    status: model-labelled

- id: jumal-al-gharaib
  name:
    ar: جمل الغرائب
    en: Jumal al-Ghara'ib
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 12/157
      for:
        - name
        - author
    - work: kashf
      at: 1/601
      for:
        - name
        - author
    - work: tdv
      at: nisaburi-mahmud-b-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled
