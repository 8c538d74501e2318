- id: siyasatnama
  name:
    ar: سياست نامه
    en: Siyasatnama
    translit: Siyāsat nāmah
  language: fa
  genres:
    - governance
  prominence: 4
  aliases:
    popular-name:
      - سير الملوك
    english-title:
      - The Book of Government
      - The Book of Government or Rules for Kings
    english-gloss:
      - The Book of Politics
      - The Book of Statecraft
  translations:
    - language: fr
      title: Traité de gouvernement
    - language: de
      title: Das Buch der Staatskunst
    - language: tr
      title: Siyasetnâme
    - language: ru
      title: Книга о правлении
  editions:
    - shamela: 8345
      editor: يوسف حسين بكار
      publisher: دار الثقافة
      year: 1407
    - editor: Hubert Darke
      place: طهران
      year: 1962 CE
      volumes: 1
  note: Written in Persian; Shamela's row is an Arabic translation.
  sources:
    - work: hadiyya
      at: 1/277
      for:
        - author
    - work: fihrist
      at: work_8887
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlisan-min-amali-nizam-al-mulk
  name:
    ar: مجلسان من أمالي نظام الملك
    en: Majlisan min Amali Nizam al-Mulk
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9608
      editor: أبو إسحاق الحويني الأثري
      publisher: مكتبة ابن تيمية
      place: القاهرة
  ids:
    openiti: 0485NizamMulkWazir.Amali
  sources:
    - work: shamela
      at: "9608"
      for:
        - name
        - author
  review:
    status: model-labelled
