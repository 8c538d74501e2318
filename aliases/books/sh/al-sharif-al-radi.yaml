- id: nahj-al-balagha
  name:
    ar: نهج البلاغة
    en: Nahj al-Balagha
    translit: Nahj al-balāghah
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
  ids:
    openiti: 0406SharifRadi.NahjBalagha
  note: Al-Radi's anthology of sermons, letters and sayings attributed to Ali ibn Abi Talib.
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
  review:
    status: model-labelled
