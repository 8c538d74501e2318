- id: nur-al-yaqin
  name:
    ar: نور اليقين في سيرة سيد المرسلين
    en: Nur al-Yaqin
    translit: Nūr al-yaqīn fī sīrat Sayyid al-Mursalīn
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - نور اليقين
  editions:
    - shamela: 23692
      publisher: دار الفيحاء
      place: دمشق
      year: 1425
  ids:
    openiti: 1345IbnCafifiKhudari.NurYaqin
  sources:
    - work: kahhala
      at: 10/295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-fiqh-muhammad-al-khudari-bak
  name:
    ar: أصول الفقه لمحمد الخضري بك
    en: Usul al-Fiqh li-Muhammad al-Khudari Bak
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 10/295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhadarat-tarikh-al-umam-al-islamiyya
  name:
    ar: محاضرات تاريخ الأمم الإسلامية
    en: Muhadarat Tarikh al-Umam al-Islamiyya
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 10/295
      for:
        - name
        - author
  review:
    status: model-labelled
