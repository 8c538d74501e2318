- id: al-fakhir-al-mufaddal-ibn-salama
  name:
    ar: الفاخر
    en: al-Fakhir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9236
      editor: عبد العليم الطحاوي
      publisher: دار إحياء الكتب العربية
      year: 1380
      volumes: 1
  ids:
    openiti: 0290MufaddalIbnSalama.Fakhir
  sources:
    - work: kashf
      at: 2/1445
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "80"
      for:
        - name
        - author
    - work: zirikli
      at: المفضل بن سلمة
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bari-fi-al-lugha-li-al-mufaddal-ibn-salama
  name:
    ar: البارع في اللغة للمفضل بن سلمة
    en: al-Bari fi al-Lugha li-l-Mufaddal ibn Salama
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/216
      for:
        - name
        - author
    - work: hadiyya
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 12/314
      for:
        - name
        - author
    - work: zirikli
      at: المفضل بن سلمة
      for:
        - author
      says:
        name: البارع
  review:
    status: model-labelled

- id: diya-al-qulub-fi-maani-al-quran
  name:
    ar: ضياء القلوب في معاني القرآن
    en: Diya al-Qulub fi Ma'ani al-Qur'an
    translit: Ḍiyāʼ al-qulūb fī maʻānī al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1091
      for:
        - author
      says:
        name: ضياء القلوب
    - work: hadiyya
      at: 2/468
      for:
        - author
      says:
        name: معاني القرآن
    - work: kahhala
      at: 12/314
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-malahi-li-al-mufaddal-ibn-salama
  name:
    ar: الملاهي للمفضل بن سلمة
    en: al-Malahi li-l-Mufaddal ibn Salama
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: المفضل بن سلمة
      for:
        - name
        - author
  review:
    status: model-labelled
