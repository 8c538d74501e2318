- id: al-sharh-al-kabir-ala-al-muqni
  name:
    ar: الشرح الكبير على المقنع
    en: al-Sharh al-Kabir ala al-Muqni
    translit: al-Sharḥ al-kabīr ʻalá al-Muqniʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الشرح الكبير
  editions:
    - shamela: 19188
      editor: عبد الله بن عبد المحسن التركي وعبد الفتاح محمد الحلو
      publisher: دار هجر
      place: القاهرة
      year: 1415/1995
      volumes: 30
      canonical: true
      reason: Al-Turki's critical edition.
    - shamela: 1153
      publisher: دار المنار
      year: 1403/1983
      volumes: 12
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0682CabdRahmanIbnQudama.SharhKabir
  sources:
    - work: kashf
      at: 2/1809
      for:
        - author
  review:
    status: model-labelled

- id: tashil-al-matlab-fi-tahsil-al-madhhab
  name:
    ar: تسهيل المطلب في تحصيل المذهب
    en: Tashil al-Matlab fi Tahsil al-Madhhab
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/169
      for:
        - name
        - author
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
  review:
    status: model-labelled
