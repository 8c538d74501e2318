- id: nahj-al-balagha
  name:
    ar: نهج البلاغة
    en: Nahj al-Balagha
    translit: Nahj al-balāghah
  role: compiler
  attributed_to:
    - ali-ibn-abi-talib
  genres:
    - literature
    - piety
  prominence: 5
  aliases:
    english-title:
      - Peak of Eloquence
    english-gloss:
      - The Way of Eloquence
      - The Path of Eloquence
  translations:
    - language: fr
      title: La Voie de l'éloquence
    - language: de
      title: Pfad der Eloquenz
    - language: ru
      title: Путь красноречия
    - language: id
      title: Puncak Kefasihan
    - language: tr
      title: Nehcü'l-Belâğa
  editions:
    - editor: صبحي الصالح
      publisher: دار الكتاب اللبناني
      place: بيروت
      year: 1387/1967
      volumes: 1
  ids:
    openiti: 0406SharifRadi.NahjBalagha
  note: Al-Radi's anthology of sermons, letters and sayings attributed to Ali ibn Abi Talib.
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-sharif-al-radi
  name:
    ar: ديوان الشريف الرضي
    en: Diwan al-Sharif al-Radi
    translit: Dīwān al-Sharīf al-Raḍī
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0406SharifRadi.Diwan
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - author
    - work: kahhala
      at: 9/244
      for:
        - author
    - work: fihrist
      at: work_796
      for:
        - author
  review:
    status: model-labelled
