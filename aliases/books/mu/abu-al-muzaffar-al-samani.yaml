- id: tafsir-al-samani
  name:
    ar: تفسير السمعاني
    en: Tafsir al-Sam'ani
    translit: Tafsīr al-Samʻānī
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 8320
      editor: ياسر بن إبراهيم وغنيم بن عباس بن غنيم
      publisher: دار الوطن
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0489IbnMuhammadSamcani.TafsirQuran
  sources:
    - work: hadiyya
      at: 2/473
      for:
        - author
    - work: kahhala
      at: 13/20
      for:
        - author
  review:
    status: model-labelled

- id: qawati-al-adilla
  name:
    ar: قواطع الأدلة في الأصول
    en: Qawati al-Adilla
    translit: Qawāṭiʻ al-adillah fī al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - قواطع الأدلة
  editions:
    - shamela: 12049
      editor: محمد حسن محمد حسن إسماعيل الشافعي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418
      volumes: 2
  ids:
    openiti: 0489IbnMuhammadSamcani.QawaticAdilla
  sources:
    - work: hadiyya
      at: 2/473
      for:
        - author
    - work: kahhala
      at: 13/20
      for:
        - author
  review:
    status: model-labelled

- id: al-istilam-abu-al-muzaffar-al-samani
  name:
    ar: الاصطلام
    en: al-Istilam
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    full-title:
      - الاصطلام في الخلاف بين الإمامين الشافعي وأبي حنيفة
  editions:
    - shamela: 17882
      editor: نايف بن نافع العمري
      publisher: دار المنار
      place: القاهرة
  ids:
    openiti: 0489IbnMuhammadSamcani.Istilam
  sources:
    - work: hadiyya
      at: 2/473
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-li-ashab-al-hadith
  name:
    ar: الانتصار لأصحاب الحديث
    en: al-Intisar li-Ashab al-Hadith
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 5727
      editor: محمد بن حسين بن حسن الجيزاني
      publisher: مكتبة أضواء المنار
      year: 1417/1996
  ids:
    openiti: 0489IbnMuhammadSamcani.IntisarAshabHadith
  sources:
    - work: kashf
      at: 1/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-ahl-al-sunna-abu-al-muzaffar-al-samani
  name:
    ar: منهاج أهل السنة لأبي المظفر السمعاني
    en: Minhaj Ahl al-Sunna li-Abi al-Muzaffar al-Sam'ani
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/473
      for:
        - name
        - author
    - work: kashf
      at: 2/1870
      for:
        - name
        - author
  review:
    status: model-labelled
