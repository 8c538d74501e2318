- id: al-iqd-al-mufassal
  name:
    ar: العقد المفصل
    en: al-Iqd al-Mufassal
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - العقد المفصل في قبيلة المجد المؤثل
  editions:
    - shamela: 5448
  ids:
    openiti: 1304HaydarIbnSulaymanHilli.CiqdMufassal
  sources:
    - work: kahhala
      at: 4/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dumyat-al-qasr-fi-shuara-al-asr-li-haydar-al-hilli
  name:
    ar: دمية القصر في شعراء العصر لحيدر الحلي
    en: Dumyat al-Qasr fi Shu'ara al-Asr li-Haydar al-Hilli
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 4/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-haydar-al-hilli
  name:
    ar: ديوان حيدر الحلي
    en: Diwan Haydar al-Hilli
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1304HaydarIbnSulaymanHilli.Diwan
  sources:
    - work: openiti
      at: 1304HaydarIbnSulaymanHilli.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
