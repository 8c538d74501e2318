- id: al-intikhab-li-kashf-al-abyat-al-mushkilat-al-irab
  name:
    ar: الانتخاب لكشف الأبيات المشكلة الإعراب
    en: al-Intikhab li-Kashf al-Abyat al-Mushkilat al-I'rab
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6999
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0666IbnCadlanMawsiliRabci.IntikhabLiKashfAbyat
  sources:
    - work: openiti
      at: 0666IbnCadlanMawsiliRabci.IntikhabLiKashfAbyat
      for:
        - author
    - work: shamela
      at: "6999"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqlat-al-mujtaz
  name:
    ar: عقلة المجتاز في حل الألغاز
    en: Uqlat al-Mujtaz fi Hall al-Alghaz
    translit: ʻUqlat al-mujtāz fī ḥall al-alghāz
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: idah
      at: 2/112
      for:
        - name
        - author
    - work: kahhala
      at: 7/149
      for:
        - name
        - author
  review:
    status: model-labelled
