- id: sharh-usul-itiqad-ahl-al-sunna
  name:
    ar: شرح أصول اعتقاد أهل السنة والجماعة
    en: Sharh Usul I'tiqad Ahl al-Sunna wa-l-Jama'a
    translit: Sharḥ uṣūl iʻtiqād ahl al-sunnah wa-al-jamāʻah
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - شرح أصول الاعتقاد
      - شرح أصول اعتقاد أهل السنة
  editions:
    - shamela: 9200
      editor: أحمد بن سعد بن حمدان الغامدي
      publisher: دار طيبة
      year: 1423/2003
  ids:
    openiti: 0418HibatAllahLalikai.SharhUsulIctiqad
  sources:
    - work: kahhala
      at: 13/136
      for:
        - name
        - author
  review:
    status: model-labelled

- id: karamat-al-awliya-al-lalakai
  name:
    ar: كرامات الأولياء
    en: Karamat al-Awliya
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13150
      editor: أحمد بن سعد بن حمدان الغامدي
      publisher: دار طيبة
      year: 1423/2003
  relations:
    part-of:
      - sharh-usul-itiqad-ahl-al-sunna
  ids:
    openiti: 0418HibatAllahLalikai.KaramatAwliya
  sources:
    - work: openiti
      at: 0418HibatAllahLalikai.KaramatAwliya
      for:
        - author
    - work: shamela
      at: "13150"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rijal-al-sahihayn-al-lalakai
  name:
    ar: رجال الصحيحين للالكائي
    en: Rijal al-Sahihayn li-l-Lalaka'i
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/504
      for:
        - name
        - author
    - work: kashf
      at: 1/835
      for:
        - name
        - author
  review:
    status: model-labelled
