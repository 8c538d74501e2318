id: six-books
name:
  ar: الكتب الستة
  en: The Six Books
  translit: al-Kutub al-Sitta
prominence: 5
members:
  books:
    - sahih-al-bukhari
    - sahih-muslim
    - sunan-abi-dawud
    - sunan-al-tirmidhi
    - sunan-al-nasai
    - sunan-ibn-majah
aliases:
  known-as:
    - الصحاح الستة
    - الأمهات الست
    - الأصول الستة في الحديث
    - al-Sihah al-Sitta
    - Kutubus Sittah
    - Kütüb-i Sitte
    - The six canonical collections
    - The six canonical hadith collections
    - The six major hadith collections
    - The six books of hadith
    - Altı Kitap
    - Enam Kitab Hadis
    - Les six livres
    - Die sechs Bücher
    - Шесть сборников хадисов
    - সিহাহ সিত্তাহ
    - কুতুবে সিত্তাহ
note: The Sunni collections as they are usually counted; some put the Muwatta or al-Darimi in Ibn Majah's place.
review:
  status: model-labelled
