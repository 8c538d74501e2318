- names:
    - صحيح السيرة النبوية
    - Sahih al-Sira al-Nabawiyya
  type: book
  ask:
    - sahih-al-sira-al-nabawiyya-ibrahim-al-ali
    - sahih-al-sira-al-nabawiyya-al-albani

- names:
    - صلاة التراويح
    - Salat al-Tarawih
  type: book
  ask:
    - salat-al-tarawih-al-albani
    - salat-al-tarawih-diya-al-rahman-al-azami

- names:
    - صلاة الجماعة
    - Salat al-Jama'a
  type: book
  ask:
    - salat-al-jamaa-said-ibn-wahf-al-qahtani
    - salat-al-jamaa-diya-al-rahman-al-azami

- names:
    - صلاة المسافر
    - Salat al-Musafir
  type: book
  ask:
    - salat-al-musafir-said-ibn-wahf-al-qahtani
    - salat-al-musafir-diya-al-rahman-al-azami

- names:
    - Книга путешествия
  type: book
  ask:
    - safarnama-nasir-khusraw
    - seyahatname

- names:
    - السابق واللاحق
    - al-Sabiq wa-l-Lahiq
  type: book
  ask:
    - al-sabiq-wa-al-lahiq
    - al-sabiq-al-lahiq

- names:
    - سلوة الحزين
  type: book
  ask:
    - salwat-al-hazin
    - al-daawat-li-qutb-al-din-al-rawandi

- names:
    - صفوة التفاسير
    - Safwat al-Tafasir
  type: book
  default: safwat-al-tafasir
  others:
    - safwat-al-tafasir-abu-bakr-al-kalali
  reason: This book is much better known than the other of that title.

- names:
    - صلاة العيدين
    - Salat al-Idayn
  type: book
  ask:
    - salat-al-idayn
    - salat-al-idayn-li-al-husayn-al-mahamili

- names:
    - سفينة النجا
    - Safinat al-Naja
  type: book
  default: safinat-al-naja
  others:
    - safinat-al-naja-li-ahmad-zarruq
  reason: This book is much better known than the other of that title.

- names:
    - سفينة النجاة
    - Safinat al-Najah
  type: book
  default: safinat-al-naja
  others:
    - safinat-al-najat-ahmad-kashif-al-ghita
    - safinat-al-najat-abu-sad-al-samman
  reason: This book is much better known than the other of that title.

- names:
    - سبيل المهتدين
    - Sabil al-Muhtadin
  type: book
  default: sabil-al-muhtadin-al-banjari
  others:
    - sabil-al-muhtadin-abu-al-walid-al-baji
  reason: This book is much better known than the other of that title.

- names:
    - صحيح الترمذي
    - Sahih al-Tirmidhi
  type: book
  default: sahih-sunan-al-tirmidhi
  others:
    - sunan-al-tirmidhi
  reason: Texts of today mean al-Albani's selection. Older ones call the Sunan itself so.
