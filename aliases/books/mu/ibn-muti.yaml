- id: alfiyyat-ibn-muti
  name:
    ar: ألفية ابن معطي
    en: Alfiyyat Ibn Mu'ti
  genres:
    - grammar
  prominence: 2
  aliases:
    full-title:
      - الدرة الألفية في علم العربية
  sources:
    - work: hadiyya
      at: 2/523
      for:
        - author
    - work: kahhala
      at: 13/209
      for:
        - author
  review:
    status: model-labelled

- id: al-fusul-al-khamsun
  name:
    ar: الفصول الخمسون
    en: al-Fusul al-Khamsun
    translit: al-Fuṣūl al-khamsūn
  genres:
    - grammar
  prominence: 2
  ids:
    openiti: 0628YahyaIbnCabdMucti.FusulKhamsun
  sources:
    - work: tdv
      at: ibn-muti
      for:
        - name
        - author
    - work: openiti
      at: 0628YahyaIbnCabdMucti.FusulKhamsun
      for:
        - name
        - author
  review:
    status: model-labelled
