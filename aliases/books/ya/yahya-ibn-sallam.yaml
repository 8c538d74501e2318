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
      place: بيروت
      year: 1425/2004
      volumes: 2
  ids:
    openiti: 0200YahyaIbnSallam.Tafsir
  sources:
    - work: kahhala
      at: 13/200
      for:
        - author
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
      editor: هند شلبي
      publisher: الشركة التونسية للتوزيع
      year: 1979 CE
  ids:
    openiti: 0200YahyaIbnSallam.Tasarif
  sources:
    - work: openiti
      at: 0200YahyaIbnSallam.Tasarif
      for:
        - author
    - work: shamela
      at: "11783"
      for:
        - author
  review:
    status: model-labelled
