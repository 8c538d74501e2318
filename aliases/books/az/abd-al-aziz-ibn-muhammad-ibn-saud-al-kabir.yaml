- id: manhaj-al-sahaba-fi-dawat-al-mushrikin
  name:
    ar: منهج الصحابة في دعوة المشركين من غير أهل الكتاب
    en: Manhaj al-Sahaba fi Da'wat al-Mushrikin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 600
      publisher: دار الرسالة العالمية
      place: بيروت
      year: 1442/2021
  review:
    status: model-labelled
