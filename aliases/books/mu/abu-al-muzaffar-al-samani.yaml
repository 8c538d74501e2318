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
  ids:
    openiti: 0489IbnMuhammadSamcani.TafsirQuran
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
  ids:
    openiti: 0489IbnMuhammadSamcani.QawaticAdilla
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
      publisher: المنار
  ids:
    openiti: 0489IbnMuhammadSamcani.Istilam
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
  ids:
    openiti: 0489IbnMuhammadSamcani.IntisarAshabHadith
  review:
    status: model-labelled
