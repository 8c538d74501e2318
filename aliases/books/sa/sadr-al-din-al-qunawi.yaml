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
  sources:
    - work: kashf
      at: 2/1768
      for:
        - name
        - author
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_1349
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ijaz-al-bayan-fi-tafsir-umm-al-quran
  name:
    ar: إعجاز البيان في تفسير أم القرآن
    en: I'jaz al-Bayan fi Tafsir Umm al-Qur'an
  genres:
    - tafsir
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - author
    - work: kahhala
      at: 9/43
      for:
        - author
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
  sources:
    - work: kashf
      at: 2/1288
      for:
        - name
        - author
  review:
    status: model-labelled
