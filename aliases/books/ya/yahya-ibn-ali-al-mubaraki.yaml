- id: zahirat-al-madd-fi-al-ada-al-qurani
  name:
    ar: ظاهرة المد في الأداء القرآني دراسة صوتية للمدة الزمنية للمد العارض للسكون
    en: Zahirat al-Madd fi al-Ada al-Qur'ani
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 2916
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled
