- id: juz-fihi-min-al-akhbar-wa-al-hikayat
  name:
    ar: جزء فيه من الأخبار والحكايات من كلام العلماء
    en: Juz fihi min al-Akhbar wa-l-Hikayat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30125
      editor: خالد عبد العظيم الحويني
      publisher: دار الأمل
      place: الإسكندرية
      year: 1443/2022
  sources:
    - work: shamela
      at: "30125"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-mutayyan
  name:
    ar: حديث مطين
    en: Hadith Mutayyan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30054
      editor: خالد عبد العظيم الحويني
      publisher: دار الأمل
      place: الإسكندرية
      year: 1443/2022
  sources:
    - work: shamela
      at: "30054"
      for:
        - author
  review:
    status: model-labelled

- id: al-musnad-mutayyan
  name:
    ar: المسند لمطين
    en: al-Musnad li-Mutayyan
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 10/218
      for:
        - name
        - author
    - work: hadiyya
      at: 2/23
      for:
        - name
        - author
  review:
    status: model-labelled
