- id: asna-al-matalib-fi-ahadith-mukhtalifat-al-maratib
  name:
    ar: أسنى المطالب في أحاديث مختلفة المراتب
    en: Asna al-Matalib fi Ahadith Mukhtalifat al-Maratib
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 6076
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
  ids:
    openiti: 1277IbnDarwishHut.AsnaMatalib
  sources:
    - work: idah
      at: 1/81
      for:
        - name
        - author
    - work: hadiyya
      at: 2/377
      for:
        - name
        - author
    - work: kahhala
      at: 9/299
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-athar
  name:
    ar: حسن الأثر فيما فيه ضعف واختلاف من حديث وخبر وأثر
    en: Husn al-Athar fima Fihi Da'f wa-Ikhtilaf min Hadith wa-Khabar wa-Athar
    translit: Ḥusn al-athar fīmā fīhi ḍaʻf wa-ikhtilāf min ḥadīth wa-khabar wa-athar
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: kahhala
      at: 9/299
      for:
        - name
        - author
    - work: tdv
      at: muhammed-el-hut
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-wadiyya-fi-tawhid-rabb-al-bariyya
  name:
    ar: الدرة الوضية في توحيد رب البرية
    en: al-Durra al-Wadiyya fi Tawhid Rabb al-Bariyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/299
      for:
        - author
    - work: tdv
      at: muhammed-el-hut
      for:
        - name
        - author
  review:
    status: model-labelled
