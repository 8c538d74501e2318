- id: maani-al-quran-al-zajjaj
  name:
    ar: معاني القرآن وإعرابه
    en: Ma'ani al-Quran wa I'rabuhu
    translit: Maʻānī al-Qurʼān wa-iʻrābuh
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - معاني القرآن
  editions:
    - shamela: 922
      editor: عبد الجليل عبده شلبي
      publisher: عالم الكتب
  ids:
    openiti: 0311IbnSariZajjaj.MacaniQuran
  review:
    status: model-labelled

- id: tafsir-asma-allah-al-zajjaj
  name:
    ar: تفسير أسماء الله الحسنى
    en: Tafsir Asma Allah al-Husna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6468
      editor: أحمد يوسف الدقاق
      publisher: دار الثقافة العربية
  ids:
    openiti: 0311IbnSariZajjaj.TafsirAsmaAllah
  review:
    status: model-labelled
