- id: tahrir-al-tahbir
  name:
    ar: تحرير التحبير
    en: Tahrir al-Tahbir
  genres:
    - rhetoric
  prominence: 2
  aliases:
    full-title:
      - تحرير التحبير في صناعة الشعر والنثر
  editions:
    - shamela: 26520
      editor: حفني محمد شرف
  ids:
    openiti: 0654IbnCabdWahidIbnAbiIsbac.TahrirTahbir
  sources:
    - work: idah
      at: 1/231
      for:
        - name
        - author
    - work: hadiyya
      at: 1/585
      for:
        - name
        - author
    - work: kahhala
      at: 5/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badi-al-quran
  name:
    ar: بديع القرآن
    en: Badi al-Qur'an
    translit: Badīʻ al-Qurʼān
  genres:
    - rhetoric
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/230
      for:
        - name
        - author
    - work: hadiyya
      at: 1/585
      for:
        - name
        - author
    - work: kahhala
      at: 5/265
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebul-isba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khawatir-al-sawanih-fi-asrar-al-fawatih
  name:
    ar: الخواطر السوانح في أسرار الفواتح
    en: al-Khawatir al-Sawanih fi Asrar al-Fawatih
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 5/265
      for:
        - name
        - author
    - work: hadiyya
      at: 1/585
      for:
        - name
        - author
  review:
    status: model-labelled
