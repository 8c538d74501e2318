- id: daw-al-shumu
  name:
    ar: ضوء الشموع شرح المجموع
    en: Daw al-Shumu
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - ضوء الشموع
  editions:
    - shamela: 32195
  ids:
    openiti: 1232MuhammadSanbawiAmir.DawShumuc
  review:
    status: model-labelled

- id: al-nukhba-al-bahiyya
  name:
    ar: النخبة البهية في الأحاديث المكذوبة على خير البرية
    en: al-Nukhba al-Bahiyya
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 6079
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
  review:
    status: model-labelled

- id: thamar-al-thumam
  name:
    ar: ثمر الثمام شرح غاية الإحكام في آداب الفهم والإفهام
    en: Thamar al-Thumam
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 17091
  ids:
    openiti: 1232MuhammadSanbawiAmir.SharhThumam
  review:
    status: model-labelled
