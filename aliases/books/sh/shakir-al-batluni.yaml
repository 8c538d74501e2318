- id: nafh-al-azhar
  name:
    ar: نفح الأزهار في منتخبات الأشعار
    en: Nafh al-Azhar
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 28175
      editor: إبراهيم اليازجي
      publisher: المطبعة الأدبية
      place: بيروت
      year: 1886 CE
      volumes: 1
  ids:
    openiti: 1314ShakirBatluni.NafhAzhar
  review:
    status: model-labelled

- id: dalil-al-haim-fi-sinaat-al-nathir-wa-l-nazim
  name:
    ar: دليل الهائم في صناعة الناثر والناظم
    en: Dalil al-Ha'im fi Sina'at al-Nathir wa-l-Nazim
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/290
      for:
        - name
        - author
    - work: idah
      at: 1/480
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-afkar-fi-nazm-al-ashar
  name:
    ar: مصباح الأفكار في نظم الأشعار
    en: Misbah al-Afkar fi Nazm al-Ash'ar
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 4/290
      for:
        - name
        - author
    - work: idah
      at: 2/491
      for:
        - name
        - author
  review:
    status: model-labelled
