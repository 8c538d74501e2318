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
      year: 1417
      volumes: 5
      canonical: true
      reason: Abd al-Hadi al-Tazi's critical edition.
    - shamela: 12009
      publisher: دار الشرق العربي
      volumes: 2
    - editor: C. Defrémery and B. R. Sanguinetti
      place: Paris
      year: 1853-1858 CE
      volumes: 4
  ids:
    openiti: 0779IbnBattuta.Rihla
  sources:
    - work: idah
      at: 1/262
      for:
        - author
    - work: hadiyya
      at: 2/169
      for:
        - author
    - work: kahhala
      at: 10/235
      for:
        - author
    - work: zirikli
      at: ابن بطوطة
      for:
        - author
    - work: fihrist
      at: work_358
      for:
        - name
        - author
  review:
    status: model-labelled
