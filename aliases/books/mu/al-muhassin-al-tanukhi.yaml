- id: al-faraj-bad-al-shidda-al-tanukhi
  name:
    ar: الفرج بعد الشدة
    en: al-Faraj ba'd al-Shidda
    translit: al-Faraj baʻda al-shiddah
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Stories of Piety and Prayer
    english-gloss:
      - Deliverance Follows Adversity
      - Relief after Hardship
  translations:
    - language: de
      title: Ende gut, alles gut
  editions:
    - shamela: 12828
      editor: عبود الشالجي
      publisher: دار صادر
      place: بيروت
      year: 1398/1978
      volumes: 5
  ids:
    openiti: 0384MuhassinTanukhi.FarajBacdaShidda
  sources:
    - work: hadiyya
      at: 2/5
      for:
        - name
        - author
    - work: kahhala
      at: 8/185
      for:
        - name
        - author
    - work: zirikli
      at: القاضي التنوخي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nishwar-al-muhadara
  name:
    ar: نشوار المحاضرة وأخبار المذاكرة
    en: Nishwar al-Muhadara
    translit: Nishwār al-muḥāḍarah wa-akhbār al-mudhākarah
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - نشوار المحاضرة
    english-title:
      - The Table-Talk of a Mesopotamian Judge
  translations:
    - language: ru
      title: Занимательные истории
    - language: fr
      title: Brins de chicane
  editions:
    - shamela: 10275
      year: 1391
      volumes: 8
  ids:
    openiti: 0384MuhassinTanukhi.NishwarMuhadara
  sources:
    - work: kahhala
      at: 8/185
      for:
        - author
    - work: zirikli
      at: القاضي التنوخي
      for:
        - author
  review:
    status: model-labelled

- id: al-mustajad-min-faalat-al-ajwad
  name:
    ar: المستجاد من فعلات الأجواد
    en: al-Mustajad min Fa'alat al-Ajwad
  attribution: disputed
  attribution_note: Its ascription to al-Tanukhi is doubted.
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 768
  ids:
    openiti: 0384MuhassinTanukhi.Mustajad
  sources:
    - work: kashf
      at: 2/1671
      for:
        - name
        - author
    - work: hadiyya
      at: 2/5
      for:
        - name
        - author
    - work: kahhala
      at: 8/185
      for:
        - author
    - work: zirikli
      at: القاضي التنوخي
      for:
        - name
        - author
  review:
    status: model-labelled
