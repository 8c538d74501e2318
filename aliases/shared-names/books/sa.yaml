- names:
    - الجامع المسند الصحيح
  type: book
  default: sahih-al-bukhari
  others:
    - al-jami-al-musnad-al-sahih-al-harith-ibn-ali-al-hasani
  reason: This book is much better known than the other of that title.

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
