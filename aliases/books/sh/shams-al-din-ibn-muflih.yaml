- id: al-furu-ibn-muflih
  name:
    ar: الفروع
    en: al-Furu
    translit: al-Furūʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الفروع وتصحيح الفروع
  editions:
    - shamela: 12052
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1424/2003
      volumes: 12
  ids:
    openiti: 0763IbnMuflihMaqdisi.FurucWaTashihFuruc
  sources:
    - work: kahhala
      at: 12/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adab-al-shariyya
  name:
    ar: الآداب الشرعية والمنح المرعية
    en: al-Adab al-Shar'iyya
    translit: al-Ādāb al-sharʻīyah wa-al-minaḥ al-marʻīyah
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الآداب الشرعية
  editions:
    - shamela: 21582
      publisher: عالم الكتب
      volumes: 3
  ids:
    openiti: 0763IbnMuflihMaqdisi.AdabSharciyya
  sources:
    - work: kashf
      at: 1/42
      for:
        - author
    - work: hadiyya
      at: 2/162
      for:
        - author
    - work: kahhala
      at: 12/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-ibn-muflih
  name:
    ar: أصول ابن مفلح
    en: Usul Ibn Muflih
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - أصول الفقه لابن مفلح
  editions:
    - shamela: 122256
      editor: فهد بن محمد السدحان
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1420/1999
      volumes: 4
  ids:
    openiti: 0763IbnMuflihMaqdisi.UsulFiqh
  sources:
    - work: kahhala
      at: 12/44
      for:
        - author
  review:
    status: model-labelled

- id: al-nukat-wa-al-fawaid-al-saniyya
  name:
    ar: النكت والفوائد السنية على مشكل المحرر
    en: al-Nukat wa-l-Fawa'id al-Saniyya
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - النكت على المحرر
  editions:
    - shamela: 6094
      publisher: مكتبة المعارف
      place: الرياض
      year: 1404
      volumes: 2
  relations:
    gloss-on:
      - al-muharrar-fi-al-fiqh
  sources:
    - work: idah
      at: 2/678
      for:
        - author
    - work: hadiyya
      at: 2/162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-muqni-li-shams-al-din-ibn-muflih
  name:
    ar: شرح المقنع لشمس الدين ابن مفلح
    en: Sharh al-Muqni li-Shams al-Din ibn Muflih
    translit: Sharḥ al-Muqniʻ li-Shams al-Dīn ibn Mufliḥ
  genres:
    - hanbali-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  sources:
    - work: hadiyya
      at: 2/162
      for:
        - name
        - author
    - work: kahhala
      at: 12/44
      for:
        - name
        - author
    - work: tdv
      at: ibn-muflih-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled
