- id: miftah-al-ghayb-al-qunawi
  name:
    ar: مفتاح الغيب
    en: Miftah al-Ghayb
  genres:
    - sufism
    - philosophy
  prominence: 2
  aliases:
    full-title:
      - مفتاح غيب الجمع والوجود
  review:
    status: model-labelled

- id: ijaz-al-bayan-fi-tafsir-umm-al-quran
  name:
    ar: إعجاز البيان في تفسير أم القرآن
    en: I'jaz al-Bayan fi Tafsir Umm al-Quran
  genres:
    - tafsir
    - sufism
  prominence: 2
  review:
    status: model-labelled

- id: al-fukuk-sadr-al-din-al-qunawi
  name:
    ar: الفكوك
    en: al-Fukuk
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - fusus-al-hikam
  review:
    status: model-labelled
