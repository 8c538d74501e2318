- id: al-mathnawi
  name:
    ar: المثنوي
    en: al-Mathnawi
    translit: al-Mathnawī
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 5
  aliases:
    full-title:
      - مثنوي معنوي
    popular-name:
      - Masnavi
      - Mesnevi
      - Masnavi-yi Ma'navi
    english-title:
      - Spiritual Verses
    english-gloss:
      - The Spiritual Couplets
      - Rhyming Couplets of Profound Spiritual Meaning
  translations:
    - language: fr
      title: "Mathnawî: la quête de l'absolu"
    - language: tr
      title: Mesnevî
    - language: ru
      title: Поэма о скрытом смысле
    - language: ur
      title: مثنوی مولانا روم
  editions:
    - editor: Reynold A. Nicholson
      publisher: Luzac
      place: London
      year: 1925-1940 CE
      volumes: 8
  review:
    status: model-labelled

- id: fihi-ma-fihi
  name:
    ar: فيه ما فيه
    en: Fihi ma Fihi
    translit: Fīhi mā fīh
  language: fa
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - Discourses of Rumi
      - Signs of the Unseen
    english-gloss:
      - In It What Is in It
      - It Is What It Is
  translations:
    - language: fr
      title: Le Livre du dedans
    - language: de
      title: Von allem und vom Einen
  sources:
    - work: fihrist
      at: work_1197
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-shams-tabrizi
  name:
    ar: ديوان شمس تبريزي
    en: Diwan Shams Tabrizi
    translit: Dīwān Shams Tabrīzī
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 4
  aliases:
    short-title:
      - ديوان شمس
    popular-name:
      - الديوان الكبير
      - Divan-i Kebir
      - Divan-i Shams
    english-title:
      - Selected Poems from the Divani Shamsi Tabriz
    english-gloss:
      - The Works of Shams of Tabriz
      - The Great Divan
  translations:
    - language: fr
      title: Odes mystiques
    - language: tr
      title: Dîvân-ı Kebîr
  editions:
    - editor: بديع الزمان فروزانفر
      publisher: جامعة طهران
      place: طهران
  review:
    status: model-labelled

- id: al-majalis-al-saba
  name:
    ar: المجالس السبعة
    en: al-Majalis al-Sab'a
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Seven Sessions
      - Seven Sermons
  review:
    status: model-labelled
