- id: tafsir-yahya-ibn-sallam
  name:
    ar: تفسير يحيى بن سلام
    en: Tafsir Yahya ibn Sallam
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 12851
      editor: هند شلبي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0200YahyaIbnSallam.Tafsir
  review:
    status: model-labelled

- id: al-tasarif-li-tafsir-al-quran
  name:
    ar: التصاريف لتفسير القرآن مما اشتبهت أسماؤه وتصرفت معانيه
    en: al-Tasarif li-Tafsir al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - التصاريف
  editions:
    - shamela: 11783
  ids:
    openiti: 0200YahyaIbnSallam.Tasarif
  review:
    status: model-labelled
