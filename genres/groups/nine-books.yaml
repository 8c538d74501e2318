id: nine-books
name:
  ar: الكتب التسعة
  en: The Nine Books
  translit: al-Kutub al-Tis'a
prominence: 4
members:
  books:
    - sahih-al-bukhari
    - sahih-muslim
    - sunan-abi-dawud
    - sunan-al-tirmidhi
    - sunan-al-nasai
    - sunan-ibn-majah
    - al-muwatta
    - musnad-ahmad
    - sunan-al-darimi
aliases:
  known-as:
    - Kutubut Tis'ah
    - The nine books of hadith
    - The nine hadith collections
    - Dokuz Kitap
    - Sembilan Kitab Hadis
    - Les neuf livres
    - Die neun Bücher
    - Девять сборников хадисов
    - কুতুবে তিসআ
note: The six books with the Muwatta, Ahmad's Musnad and al-Darimi's Sunan.
review:
  status: model-labelled
