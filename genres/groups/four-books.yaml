id: four-books
name:
  ar: الكتب الأربعة
  en: The Four Books
  translit: al-Kutub al-Arba'a
prominence: 4
members:
  books:
    - al-kafi-al-kulayni
    - man-la-yahduruhu-al-faqih
    - tahdhib-al-ahkam
    - al-istibsar-al-tusi
aliases:
  known-as:
    - الكتب الأربعة عند الشيعة
    - The Twelver four books
    - The four Shia books
    - The four books of the Shia
    - Kütüb-i Erbaa
    - Empat Kitab Syiah
    - Les quatre livres
    - Die vier Bücher
    - Четыре книги
    - কুতুবে আরবাআ
note: The main hadith collections of the Twelver Shia.
review:
  status: model-labelled
