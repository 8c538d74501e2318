- id: al-mathal-al-sair
  name:
    ar: المثل السائر في أدب الكاتب والشاعر
    en: al-Mathal al-Sa'ir
    translit: al-Mathal al-sāʼir fī adab al-kātib wa-al-shāʻir
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - المثل السائر
    english-gloss:
      - The Current Proverb
      - The Popular Model
  editions:
    - shamela: 10551
      editor: أحمد الحوفي وبدوي طبانة
      canonical: true
      reason: The edition of al-Hufi and Tabana, the one usually cited.
    - shamela: 23794
      editor: محمد محيي الدين عبد الحميد
  ids:
    openiti: 0637IbnAthirDiyaDin.MathalSair
  review:
    status: model-labelled

- id: al-jami-al-kabir-fi-sinaat-al-manzum
  name:
    ar: الجامع الكبير في صناعة المنظوم من الكلام والمنثور
    en: al-Jami al-Kabir fi Sina'at al-Manzum
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 37475
      editor: مصطفى جواد
      publisher: مطبعة المجمع العلمي
  ids:
    openiti: 0637IbnAthirDiyaDin.JamicKabir
  review:
    status: model-labelled
