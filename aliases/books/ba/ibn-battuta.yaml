- id: rihlat-ibn-battuta
  name:
    ar: رحلة ابن بطوطة
    en: Rihlat Ibn Battuta
    translit: Riḥlat Ibn Baṭṭūṭah
  genres:
    - geography
  prominence: 5
  aliases:
    short-title:
      - تحفة النظار
      - الرحلة
    full-title:
      - تحفة النظار في غرائب الأمصار وعجائب الأسفار
    english-title:
      - The Travels of Ibn Battuta
    english-gloss:
      - A Gift to Those Who Contemplate the Wonders of Cities and the Marvels of Travelling
  translations:
    - language: fr
      title: Voyages d'Ibn Batoutah
    - language: de
      title: Reisen ans Ende der Welt
    - language: de
      title: Die Wunder des Morgenlandes
    - language: tr
      title: İbn Battûta Seyahatnâmesi
    - language: ur
      title: سفرنامہ ابن بطوطہ
    - language: ru
      title: Подарок созерцающим о диковинках городов и чудесах странствий
    - language: es
      title: A través del Islam
  editions:
    - shamela: 11769
      publisher: أكاديمية المملكة المغربية
      canonical: true
      reason: Abd al-Hadi al-Tazi's critical edition.
    - shamela: 12009
      publisher: دار الشرق العربي
  ids:
    openiti: 0779IbnBattuta.Rihla
  review:
    status: model-labelled
