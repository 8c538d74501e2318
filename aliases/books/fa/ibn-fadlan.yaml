- id: risalat-ibn-fadlan
  name:
    ar: رسالة ابن فضلان
    en: Risalat Ibn Fadlan
    translit: Risālat Ibn Faḍlān
  genres:
    - geography
  prominence: 3
  aliases:
    full-title:
      - رحلة ابن فضلان إلى بلاد الترك والروس والصقالبة
    popular-name:
      - رحلة ابن فضلان
    english-title:
      - Mission to the Volga
      - Ibn Fadlan's Journey to Russia
      - Ibn Fadlan and the Land of Darkness
  translations:
    - language: fr
      title: Voyage chez les Bulgares de la Volga
    - language: de
      title: Ibn Fadlans Reisebericht
    - language: tr
      title: İbn Fadlan Seyahatnamesi
    - language: ru
      title: Путешествие Ибн-Фадлана на Волгу
  editions:
    - shamela: 11772
      publisher: دار السويدي
      place: أبو ظبي
      year: 2003 CE
      volumes: 1
  ids:
    openiti: 0309IbnFadlan.Rihla
  sources:
    - work: zirikli
      at: ابن فضلان
      for:
        - name
        - author
    - work: shamela
      at: "11772"
      for:
        - author
  review:
    status: model-labelled
