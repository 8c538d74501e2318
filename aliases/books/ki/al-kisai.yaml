- id: mushtabihat-al-quran-al-kisai
  name:
    ar: مشتبهات القرآن
    en: Mushtabihat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - متشابه القرآن
  editions:
    - shamela: 29986
      editor: محمد محمد داود
      publisher: دار المنار
      year: 1418/1998
  ids:
    openiti: 0189IbnHamzaKisai.MushtabihatQuran
  sources:
    - work: openiti
      at: 0189IbnHamzaKisai.MushtabihatQuran
      for:
        - author
    - work: shamela
      at: "29986"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-talhanu-fihi-al-awamm
  name:
    ar: ما تلحن فيه العوام
    en: Ma Talhanu Fihi al-Awamm
    translit: Mā talḥanu fīhi al-ʻawāmm
  genres:
    - philology
  prominence: 2
  sources:
    - work: zirikli
      at: الكسائي
      for:
        - author
    - work: tdv
      at: kisai-ali-b-hamza
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqtu-al-quran-wa-mawsuluhu
  name:
    ar: مقطوع القرآن وموصوله
    en: Maqtu al-Qur'an wa-Mawsuluhu
    translit: Maqṭūʻ al-Qurʼān wa-mawṣūluhu
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/668
      for:
        - name
        - author
    - work: idah
      at: 2/336
      for:
        - name
        - author
    - work: kahhala
      at: 7/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-quran-al-kisai
  name:
    ar: معاني القرآن للكسائي
    en: Ma'ani al-Qur'an li-l-Kisa'i
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 7/84
      for:
        - name
        - author
    - work: hadiyya
      at: 1/668
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashar-al-muayat-wa-taraiquha
  name:
    ar: أشعار المعاياة وطرائقها
    en: Ash'ar al-Mu'ayat wa-Tara'iquha
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 7/84
      for:
        - name
        - author
    - work: hadiyya
      at: 1/668
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haat-al-mukanna-biha-fi-al-quran
  name:
    ar: الهاءات المكنى بها في القرآن
    en: al-Ha'at al-Mukanna biha fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/668
      for:
        - author
      says:
        name: كتاب الهاءات المكنى في القرآن
    - work: idah
      at: 2/350
      for:
        - author
      says:
        name: كتاب الهاآت المكنى في القرآن
  review:
    status: model-labelled
