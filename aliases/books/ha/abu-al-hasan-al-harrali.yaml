- id: turath-abi-al-hasan-al-harrali
  name:
    ar: تراث أبي الحسن الحرالي المراكشي
    en: Turath Abi al-Hasan al-Harrali
  genres:
    - tafsir
  prominence: 1
  aliases:
    full-title:
      - تراث أبي الحسن الحرالي المراكشي في التفسير
  editions:
    - shamela: 26539
      publisher: المركز الجامعي للبحث العلمي
      place: الرباط
      year: 1418/1997
  ids:
    openiti: 0638IbnAhmadAndalusiHarali.TurathFiTafsir
  sources:
    - work: shamela
      at: "26539"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shams-matali-al-qulub-wa-badr-tawali-al-ghuyub
  name:
    ar: شمس مطالع القلوب وبدر طوالع الغيوب
    en: Shams Matali al-Qulub wa-Badr Tawali al-Ghuyub
    translit: Shams maṭāliʻ al-qulūb wa-badr ṭawāliʻ al-ghuyūb
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1061
      for:
        - name
        - author
    - work: hadiyya
      at: 1/708
      for:
        - name
        - author
    - work: kahhala
      at: 7/13
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-bab-al-muqfal
  name:
    ar: مفتاح الباب المقفل لفهم القرآن المنزل
    en: Miftah al-Bab al-Muqfal li-Fahm al-Qur'an al-Munzal
    translit: Miftāḥ al-bāb al-muqfal li-fahm al-Qurʼān al-munzal
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1768
      for:
        - author
    - work: hadiyya
      at: 1/708
      for:
        - author
    - work: idah
      at: 2/523
      for:
        - name
        - author
    - work: kahhala
      at: 7/13
      for:
        - name
        - author
    - work: tdv
      at: haralli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iman-al-tamm
  name:
    ar: الإيمان التام بالنبي عليه الصلاة والسلام
    en: al-Iman al-Tamm bi-l-Nabi alayhi al-Salat wa-l-Salam
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/13
      for:
        - name
        - author
    - work: hadiyya
      at: 1/708
      for:
        - name
        - author
    - work: kashf
      at: 1/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilma-bi-taraf-min-al-intifa
  name:
    ar: الإلماع بطرف من الانتفاع
    en: al-Ilma bi-Taraf min al-Intifa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/707
      for:
        - name
        - author
    - work: kashf
      at: 1/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nush-al-amm
  name:
    ar: النصح العام لكل من قال ربي الله ثم استقام
    en: al-Nush al-Amm li-Kull Man Qala Rabbi Allah thumma Istaqama
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/708
      for:
        - name
        - author
    - work: idah
      at: 2/650
      for:
        - name
        - author
  review:
    status: model-labelled
